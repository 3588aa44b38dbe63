use exercise::Node;
use harness::{Expected, Item, Subject, Tag, Target, boxed, cases, each, nth, pass};

pub fn check(seed: u64) {
    let mut all = Vec::new();
    for before in pass::expiring(seed) {
        all.extend(cases::indices(before.len(), seed).into_iter().map(|at| (before.clone(), at)));
    }
    each(&all, |&(ref before, at)| {
        let (length, next) = (before.len(), before.get(at + 1));
        let mut after = before.clone();
        let removed = next.is_some_and(Tag::has_expired).then(|| after.remove(at + 1));
        let expected = Expected::holding(&after)
            .returning(&removed)
            .at("self", Target::Element(before[at]))
            .when(removed.is_some(), "when the next node has expired")
            .when(removed.is_none() && at + 1 < length, "when the next node has not expired")
            .when(at + 2 < length, "when another node follows the next one")
            .when(
                before.iter().skip(at + 2).any(Tag::has_expired),
                "when a later node has expired",
            );
        let operation = format!("{}.remove_after_if(life is 0)", before[at].name());
        let mut list = Subject::new(boxed!(Node, before), |head, s| _ = s.list("head", head));
        list.call(&operation, expected, |head| nth!(head, at).remove_after_if(Item::has_expired));
    });
}
