use exercise::{List, Node};
use harness::{Expected, Subject, boxed, cases, each};

pub fn check(seed: u64) {
    each(&cases::lists(seed), |before| {
        let list = List { head: boxed!(Node, before) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        let after = Vec::from_iter(before.iter().rev().copied());
        list.call("reverse()", Expected::holding(&after).allocations(0), List::reverse);
    });
}
