use exercise::Node;
use harness::{Expected, Subject, Target, boxed, cases, each, items, nth, numbered_tags, tags};

pub fn check(seed: u64) {
    let places = cases::places(seed).into_iter().filter(|(tags, at)| at + 1 < tags.len());
    let few = places.flat_map(|(tags, at)| [0, 1, 2, 3].map(|count| (tags.len(), at, count)));
    let many =
        cases::lengths(seed).into_iter().filter(|&count| count > 3).map(|count| (3, 0, count));
    let mut all = Vec::from_iter(few.chain(many));
    all.sort_by_key(|(length, _, count)| length + count);
    each(&all, |&(length, at, count)| {
        let before = tags(length);
        let children = numbered_tags(before[at + 1].name(), count);
        let expected = Expected::holding(&[&before[..=at], &children, &before[at + 2..]].concat())
            .allocations(count)
            .at("self", Target::Element(before[at]))
            .when(count == 0, "when there are no children")
            .when(count > 0, "when there are children")
            .when(count > 1, "when there are two or more children")
            .when(count > 2, "when there are more than two children")
            .when(at + 2 < length, "when a node follows the one that is replaced");
        let shown = if count > 3 { format!("{count} children") } else { format!("{children:?}") };
        let mut children = items(&children);
        let mut list = Subject::new(boxed!(Node, &before), |head, s| _ = s.list("head", head));
        // Collecting a `Vec`'s own iterator would reuse its block, and go uncounted.
        list.call(&format!("{}.replace_next({shown})", before[at]), expected, |head| {
            nth!(head, at).replace_next(children.drain(..).filter(|_| true));
        });
    });
}
