use exercise::Fate::{Bursts, Fades, Lives};
use harness::{Subject, each, items, pass};

pub fn check(seed: u64) {
    each(&pass::bursting(seed), |before| {
        let expected = pass::full(before).in_any_order().moves(before.len());
        let mut pool = Subject::new(items(before), |pool, s| s.items(pool));
        pool.call("pass", expected, |pool| {
            exercise::pass(pool, |it| it.advance(Lives, Fades, Bursts))
        });
    });
}
