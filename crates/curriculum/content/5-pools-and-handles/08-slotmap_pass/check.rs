use exercise::Fate::{Bursts, Fades, Lives};
use harness::{Item, Snapshot, Subject, Tag, each, pass};
use slotmap::{DefaultKey, SlotMap};

/// The map, and the keys of the particles that live.
fn read((map, keys): &(SlotMap<DefaultKey, Item>, Vec<(Tag, DefaultKey)>), s: &mut Snapshot) {
    s.slots(&Vec::from_iter(map.values().map(|item| Some(item.tag()))));
    let is_lost =
        |(tag, key): &&(Tag, _)| map.get(*key).is_none_or(|it| it.tag().name() != tag.name());
    if let Some((tag, _)) = keys.iter().find(is_lost) {
        let seen =
            format!("{} is in the map, but the key that it had no longer finds it.", tag.name());
        s.problem("a living particle lost its key", seen);
    }
}

pub fn check(seed: u64) {
    each(&pass::bursting(seed), |before| {
        // Some slots are empty from the start, as in a map that has been in use.
        let mut map = SlotMap::new();
        let holes = [(); 2].map(|()| map.insert(Item::default()));
        let mut keys = Vec::from_iter(before.iter().map(|&tag| (tag, map.insert(Item::new(tag)))));
        keys.retain(|(tag, _)| !tag.has_expired());
        holes.into_iter().take(2).for_each(|hole| _ = map.remove(hole));
        let expected = pass::full(before).in_any_order().moves(before.len());
        Subject::new((map, keys), read).call("pass", expected, |(map, _)| {
            exercise::pass(map, |item| item.advance(Lives, Fades, Bursts));
        });
    });
}
