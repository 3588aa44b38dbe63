use exercise::Node;
use harness::Plan::{Fades, Lives};
use harness::{Expected, Item, Subject, Target, boxed, cases, each, nth, pass};

pub fn check(seed: u64) {
    // What the node after `self` does, and what all the others do.
    let plans = [(Fades, Lives), (Lives, Fades), (Fades, Fades), (Lives, Lives)];
    let places = cases::places(seed).into_iter();
    let all = Vec::from_iter(places.flat_map(|(tags, at)| plans.map(|two| (tags.len(), at, two))));
    each(&all, |&(length, at, (next, others))| {
        let plans = Vec::from_iter((0..length).map(|i| if i == at + 1 { next } else { others }));
        let before = pass::planned(&plans);
        let mut after = before.clone();
        let removed = (at + 1 < length && next == Fades).then(|| after.remove(at + 1));
        let expected = Expected::holding(&after)
            .returning(&removed)
            .at("self", Target::Element(before[at]))
            .when(removed.is_some(), "when the next node has expired")
            .when(removed.is_none() && at + 1 < length, "when the next node has not expired")
            .when(at + 2 < length, "when another node follows the next one");
        let operation = format!("{}.remove_after_if(life is 0)", before[at].name());
        let mut list = Subject::new(boxed!(Node, &before), |head, s| _ = s.list("head", head));
        list.call(&operation, expected, |head| nth!(head, at).remove_after_if(Item::has_expired));
    });
}
