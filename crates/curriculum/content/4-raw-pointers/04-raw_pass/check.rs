mod fate;
mod raw_nodes;

use harness::lists::passes::{Job, Subject};
use harness::memory::measure;

pub fn check(seed: u64) {
    Subject {
        operation: "pass",
        job: Job::Pass,
        sentinel: true,
        run: &|items, probe| {
            let sentinel = raw_nodes::behind_sentinel(items);
            // SAFETY: the list has just been built.
            let ((), usage) =
                measure(|| unsafe { exercise::pass(sentinel, |item| fate::of(probe, item)) });
            raw_nodes::finish(sentinel).costing(usage)
        },
    }
    .check(seed);
}
