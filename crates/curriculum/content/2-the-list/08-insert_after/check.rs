use exercise::Node;
use harness::{Expected, Item, Subject, Tag, Target, boxed, cases, each, nth};

pub fn check(seed: u64) {
    let new = Tag::added();
    each(&cases::places(seed), |&(ref before, at)| {
        let after = [&before[..=at], &[new], &before[at + 1..]].concat();
        let expected = Expected::holding(&after).at("self", Target::Element(before[at]));
        let operation = format!("{}.insert_after(new)", before[at]);
        Subject::new(boxed!(Node, before), |head, s| _ = s.list("head", head)).call(
            &operation,
            expected.without_arrays(),
            |head| nth!(head, at).insert_after(Item::new(new)),
        );
    });
}
