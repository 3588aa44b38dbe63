mod boxed;
mod fate;

use exercise::List;
use harness::lists::passes::{Job, Subject};
use harness::memory::measure;

pub fn check(seed: u64) {
    Subject {
        operation: "pass",
        job: Job::Pass,
        sentinel: true,
        run: &|items, probe| {
            let mut list = List { sentinel: boxed::sentinel(items) };
            let ((), usage) = measure(|| list.pass(|item| fate::of(probe, item)));
            boxed::chain(Some(&list.sentinel)).costing(usage)
        },
    }
    .check(seed);
}
