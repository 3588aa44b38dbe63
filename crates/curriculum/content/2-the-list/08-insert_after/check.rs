mod boxed;

use harness::lists::edits::check_insert_after;
use harness::memory::measure;

pub fn check(seed: u64) {
    check_insert_after(seed, &|items, at, new| {
        let mut head = boxed::link(items);
        let node = boxed::nth(&mut head, at);
        let (_, usage) = measure(|| new.map(|new| node.insert_after(new)));
        boxed::chain(head.as_deref()).costing(usage)
    });
}
