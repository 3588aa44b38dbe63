use exercise::Node;
use harness::{Expected, Item, Subject, Tag, Target, boxed, cases, each, nth};

pub fn check(seed: u64) {
    let new = Tag::added();
    each(&cases::places(seed), |&(ref before, at)| {
        let after = [&before[..=at], &[new], &before[at + 1..]].concat();
        let expected =
            Expected::holding(&after).without_arrays().at("self", Target::Element(before[at]));
        let operation = format!("{}.insert_after(new)", before[at]);
        let mut list = Subject::new(boxed!(Node, before), |head, s| _ = s.list("head", head));
        list.call(&operation, expected, |head| nth!(head, at).insert_after(Item::new(new)));
    });
}
