//! Every LRU cache against a model that notes when each key was last used.

use std::collections::HashMap;

use sparklist_bench::lru::{CONTENDERS, full_cache};
use sparklist_sim::Draws;

#[test]
fn every_cache_forgets_the_key_whose_last_use_was_longest_ago() {
    for (name, entries) in CONTENDERS.iter().flat_map(|name| [1, 2, 3, 20].map(|n| (name, n))) {
        let mut cache = full_cache(name, entries as usize).unwrap();
        // For each key, its last use and its value.
        let mut model: HashMap<_, _> =
            (0..u64::from(entries)).map(|key| (key, (key, key))).collect();
        let mut draws = Draws::new(1);
        for now in 100..1_000 {
            let key = u64::from(draws.whole([0, entries * 2]));
            let expected = model.get(&key).map(|&(_, value)| value);
            assert_eq!(cache.get(key), expected, "{name} with {entries}, at {now}");
            if expected.is_none() {
                let oldest = *model.iter().min_by_key(|(_, (used, _))| *used).unwrap().0;
                model.remove(&oldest);
                cache.replace_oldest(key, now);
            }
            model.insert(key, (now, expected.unwrap_or(now)));
        }
    }
}
