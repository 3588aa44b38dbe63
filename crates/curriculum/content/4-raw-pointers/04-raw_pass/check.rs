use exercise::Fate::{Bursts, Fades, Lives};
use exercise::Node;
use harness::{Subject, Tag, each, pass, raw};

pub fn check(seed: u64) {
    each(&pass::bursting(seed), |before| {
        let nodes = raw!(Node, &[&[Tag::sentinel()], &before[..]].concat());
        let mut list = Subject::new(nodes[0], |sentinel, s| _ = s.list("", sentinel));
        // SAFETY: the nodes have just been made.
        list.call("pass", pass::full(before).sparks_in_any_order(), |sentinel| unsafe {
            exercise::pass(*sentinel, |item| item.advance(Lives, Fades, Bursts));
        });
    });
}
