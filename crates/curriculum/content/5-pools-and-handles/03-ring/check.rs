use exercise::Ring;
use harness::{Expected, Item, Subject, Tag, Target, cases, each};

fn ring(tags: &[Option<Tag>], next: usize, room: usize) -> Subject<Ring<Item>> {
    let mut slots = Vec::with_capacity(tags.len() + room);
    slots.extend(tags.iter().map(|tag| tag.map(Item::new)));
    Subject::new(Ring { slots, next }, |ring, s| {
        s.slots(&Vec::from_iter(ring.slots.iter().map(|slot| slot.as_ref().map(Item::tag))));
        s.pointer("next", &ring.next);
    })
}

pub fn check(seed: u64) {
    // Each is the slots from the oldest on, which is at `next`, and the `Vec`'s spare capacity.
    let mut all = Vec::new();
    for by_age in cases::slots(seed) {
        for next in cases::indices(by_age.len(), seed) {
            all.extend([0, 3].map(|room| (by_age.clone(), next, room)));
        }
    }
    let turned = |by_age: &[Option<Tag>], next| {
        [&by_age[by_age.len() - next..], &by_age[..by_age.len() - next]].concat()
    };
    let spare = "when the `Vec`'s capacity is more than its length";
    each(&all, |&(ref by_age, next, room)| {
        let (before, mut after) = (turned(by_age, next), turned(by_age, next));
        let oldest = after[next].replace(Tag::added());
        let expected = Expected::same().slots(&after).returning(&oldest).when(room > 0, spare);
        let expected = expected.pointer("next", Target::Slot((next + 1) % after.len()));
        ring(&before, next, room)
            .call("insert(new)", expected, |it| it.insert(Item::new(Tag::added())));
    });
    each(&all, |&(ref by_age, next, room)| {
        let expected = Expected::same().returning(&Vec::from_iter(by_age.iter().flatten()));
        let mut ring = ring(&turned(by_age, next), next, room);
        ring.call("oldest_first()", expected.when(room > 0, spare), |ring| {
            Vec::from_iter(ring.oldest_first().into_iter().map(Item::tag))
        });
    });
}
