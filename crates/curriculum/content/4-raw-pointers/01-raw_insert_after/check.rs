use exercise::{Node, insert_after};
use harness::{Expected, Item, Subject, Tag, Target, cases, each, raw};

pub fn check(seed: u64) {
    let new = Tag::added();
    each(&cases::places(seed), |&(ref before, at)| {
        let after = [&before[..=at], &[new], &before[at + 1..]].concat();
        let expected = Expected::holding(&after).at("node", Target::Element(before[at]));
        let nodes = raw!(Node, before);
        let mut list = Subject::new(nodes[0], |first, s| _ = s.list("first", first));
        // SAFETY: the node has just been made.
        let insert = |_: &mut _| unsafe { insert_after(nodes[at], Item::new(new)) };
        list.call(&format!("insert_after({}, new)", before[at]), expected, insert);
    });
}
