mod raw_nodes;

use harness::lists::passes::{Job, Subject};
use harness::memory::measure;

pub fn check(seed: u64) {
    Subject {
        operation: "remove_expired",
        job: Job::RemoveExpired,
        sentinel: true,
        run: &|items, probe| {
            let sentinel = raw_nodes::behind_sentinel(items);
            // SAFETY: the list has just been built.
            let ((), usage) = measure(|| unsafe {
                exercise::remove_expired(sentinel, |item| probe.expired(item))
            });
            raw_nodes::finish(sentinel).costing(usage)
        },
    }
    .check(seed);
}
