use exercise::{Pool, Slot};
use harness::{Expected, Item, Subject, Tag, Target, cases, each};

fn pool(tags: &[Option<Tag>]) -> Subject<Pool<Item>> {
    let mut slots = Vec::with_capacity(tags.len() + 3);
    for tag in tags {
        let element = Item::new(tag.unwrap_or(Tag::named("old")));
        slots.push(Slot { active: tag.is_some(), element });
    }
    Subject::new(Pool { slots }, |pool, s| {
        s.slots(&[]);
        for Slot { active, element } in &pool.slots {
            let slot = s.slot(active.then(|| element.tag()));
            if !active && element.tag().name() != "old" {
                slot.remark = format!("inactive {element}");
            }
        }
    })
}

pub fn check(seed: u64) {
    let patterns = cases::slots(seed);
    each(&patterns, |before| {
        let (mut after, index) = (before.clone(), before.iter().position(Option::is_none));
        index.inspect(|&index| after[index] = Some(Tag::added()));
        let expected = Expected::same().slots(&after).returning(&index);
        pool(before).call("insert(new)", expected, |pool| pool.insert(Item::new(Tag::added())));
    });
    each(&patterns, |before| {
        for index in cases::indices(before.len(), seed) {
            let mut after = before.clone();
            after[index] = None;
            let expected = Expected::same().slots(&after).at("index", Target::Slot(index));
            pool(before).call(&format!("remove({index})"), expected, |pool| pool.remove(index));
        }
    });
}
