use exercise::Fate::{Bursts, Fades, Lives};
use exercise::{List, Node};
use harness::{Item, Subject, boxed, each, pass};

pub fn check(seed: u64) {
    each(&pass::bursting(seed), |before| {
        let list = List { sentinel: Node { element: Item::default(), next: boxed!(Node, before) } };
        let mut list = Subject::new(list, |list, s| _ = s.sentinel(&list.sentinel));
        let expected = pass::full(before).sparks_in_any_order();
        list.call("pass", expected, |list| list.pass(|item| item.advance(Lives, Fades, Bursts)));
    });
}
