use exercise::remove_expired;
use harness::{Item, Subject, Tag, each, items, pass};

pub fn check(seed: u64) {
    each(&pass::expiring(seed), |before| {
        let removed = before.iter().copied().filter(Tag::has_expired).count();
        let expected = pass::removal(before).in_any_order().moves(removed);
        let mut pool = Subject::new(items(before), |pool, s| s.items(pool));
        pool.call("remove_expired", expected, |pool| remove_expired(pool, Item::has_expired));
    });
}
