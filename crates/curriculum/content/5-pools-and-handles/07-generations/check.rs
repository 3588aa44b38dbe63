use exercise::{Key, SlotMap};
use harness::{Expected, Item, Random, Snapshot, Subject, Tag, each, letter, sequences};

/// A smaller generation would come round again, long after any case has ended.
const _: fn(Key) -> u64 = |key| key.generation;

/// The map, and every key that it has handed out.
type State = (SlotMap<Item>, Vec<Key>);

fn read((map, keys): &State, s: &mut Snapshot) {
    s.slots(&[]);
    for slot in &map.slots {
        s.slot(slot.element.as_ref().map(Item::tag)).remark = format!("gen {}", slot.generation);
    }
    s.free("free", &map.free);
    for (n, key) in keys.iter().enumerate().filter(|_| keys.len() <= 2) {
        s.note(format!("{}'s key is slot {}, gen {}", letter(n), key.index, key.generation));
    }
    let Some((key, earlier)) = keys.split_last() else { return };
    if let Some(twin) = earlier.iter().position(|other| other == key) {
        let (old, new) = (letter(twin), letter(earlier.len()));
        s.problem("a key was handed out twice", format!("{new} got {key:?}, just as {old} did."));
    }
}

/// `None` inserts. `Some(n)` removes with the key that was handed out `n` before the latest.
fn run(script: &[Option<usize>]) {
    let mut map = Subject::new((SlotMap { slots: Vec::new(), free: Vec::new() }, Vec::new()), read);
    let mut held: Vec<Option<Tag>> = Vec::new();
    let holding = |held: &[Option<Tag>]| {
        Expected::holding(&Vec::from_iter(held.iter().flatten().copied())).in_any_order()
    };
    let find = |map: &mut Subject<State>, held: &mut [Option<Tag>], method: &str, n: usize| {
        let (key, found) = (map.state().1[n], held[n]);
        held[n] = found.filter(|_| method != "remove");
        let is_reused = map.state().0.slots.get(key.index).is_some_and(|it| it.element.is_some());
        let expected = holding(held)
            .returning(&found)
            .when(found.is_some(), "with a good key")
            .when(found.is_none(), "with a stale key")
            .when(found.is_none() && is_reused, "with a stale key whose slot is in use again");
        let name = format!("{method}({}'s key)", letter(n));
        map.call(&name, expected, |(map, _)| match method {
            "get" => map.get(key).map(Item::tag),
            "get_mut" => map.get_mut(key).map(|item| item.tag()),
            _ => map.remove(key).map(|item| item.tag()),
        });
    };
    for &back in script {
        let count = held.len();
        if let Some(n) = back.and_then(|back| count.checked_sub(back + 1)) {
            find(&mut map, &mut held, "remove", n);
            continue;
        }
        let tag = Tag::named(&letter(count));
        held.push(Some(tag));
        let insert = |(map, keys): &mut State| keys.push(map.insert(Item::new(tag)));
        map.call(&format!("insert({tag})"), holding(&held), insert);
    }
    for n in (0..held.len()).filter(|n| script.len() < 100 || n % 16 == 0) {
        ["get", "get_mut"].into_iter().for_each(|method| find(&mut map, &mut held, method, n));
    }
}

pub fn check(seed: u64) {
    let mut scripts = sequences(&[None, Some(0), Some(1)], 5);
    scripts.retain(|script| script.iter().take(1).eq(&[None]));
    let calls = [None, None, None, Some(0), Some(1), Some(3), Some(7)];
    scripts.push(Random::new(seed).sequence(&calls, 90));
    // One slot, used more often than a byte can count.
    scripts.push([None, Some(0)].repeat(258).into_iter().chain([None]).collect());
    each(&scripts, |script| run(script));
}
