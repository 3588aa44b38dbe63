mod boxed;

use exercise::List;
use harness::lists::passes::{Job, Subject};
use harness::memory::measure;

pub fn check(seed: u64) {
    Subject {
        operation: "remove_expired",
        job: Job::RemoveExpired,
        sentinel: false,
        run: &|items, probe| {
            let mut list = List { head: boxed::link(items) };
            let ((), usage) = measure(|| list.remove_expired(|item| probe.expired(item)));
            boxed::chain(list.head.as_deref()).costing(usage)
        },
    }
    .check(seed);
}
