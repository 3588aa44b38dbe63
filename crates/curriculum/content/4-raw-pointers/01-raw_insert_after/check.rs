mod raw_nodes;

use harness::lists::edits::check_insert_after;
use harness::memory::measure;

pub fn check(seed: u64) {
    check_insert_after(seed, &|items, at, new| {
        let first = raw_nodes::build(items);
        // SAFETY: the list has just been built, and has a node at `at`.
        let (_, usage) = unsafe {
            let node = (0..at).fold(first, |node, _| (*node).next);
            measure(|| new.map(|new| exercise::insert_after(node, new)))
        };
        raw_nodes::finish(first).costing(usage)
    });
}
