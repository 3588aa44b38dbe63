mod boxed;

use exercise::List;
use harness::lists::passes::{Job, Subject};
use harness::memory::measure;

pub fn check(seed: u64) {
    Subject {
        operation: "remove_expired",
        job: Job::RemoveExpired,
        sentinel: true,
        run: &|items, probe| {
            let mut list = List { sentinel: boxed::sentinel(items) };
            let ((), usage) = measure(|| list.remove_expired(|item| probe.expired(item)));
            boxed::chain(Some(&list.sentinel)).costing(usage)
        },
    }
    .check(seed);
}
