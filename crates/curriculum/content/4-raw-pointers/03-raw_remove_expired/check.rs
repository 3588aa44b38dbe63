use exercise::{Node, remove_expired};
use harness::{Item, Subject, Tag, each, pass, raw};

pub fn check(seed: u64) {
    each(&pass::expiring(seed), |before| {
        let nodes = raw!(Node, &[&[Tag::sentinel()], &before[..]].concat());
        let mut list = Subject::new(nodes[0], |sentinel, s| _ = s.list("", sentinel));
        // SAFETY: the nodes have just been made.
        list.call("remove_expired", pass::removal(before), |sentinel| unsafe {
            remove_expired(*sentinel, Item::has_expired);
        });
    });
}
