mod fate;

use harness::lists::Tag;
use harness::lists::passes::Job;
use harness::{Mistake, Sweep};
use slotmap::{DefaultKey, SlotMap};

pub fn check(seed: u64) {
    Sweep {
        operation: "pass",
        job: Job::Pass,
        run: &|items, probe| {
            let mut map = SlotMap::new();
            let keys: Vec<(Tag, DefaultKey)> =
                items.into_iter().map(|item| (item.0, map.insert(item))).collect();
            exercise::pass(&mut map, |item| fate::of(probe, item));
            let stale = keys.iter().find(|(tag, key)| {
                let found = map.get(*key).map(|item| item.0.name());
                tag.life != Some(0) && found != Some(tag.name())
            });
            let complaint = stale.map(|(tag, _)| {
                let why = format!(
                    "{} is in the map, but the key that it had no longer finds it.\nTaking a \
                     particle out and putting it back gives it a new key. Advance it where it is.",
                    tag.name()
                );
                Mistake::new("a living particle lost its key", why)
            });
            (map.values().map(|item| item.0).collect(), complaint)
        },
    }
    .check(seed);
}
