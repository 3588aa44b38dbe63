mod fate;

use harness::Sweep;
use harness::lists::passes::Job;

pub fn check(seed: u64) {
    Sweep {
        operation: "pass",
        job: Job::Pass,
        run: &|mut pool, probe| {
            exercise::pass(&mut pool, |item| fate::of(probe, item));
            (pool.iter().map(|item| item.0).collect(), None)
        },
    }
    .check(seed);
}
