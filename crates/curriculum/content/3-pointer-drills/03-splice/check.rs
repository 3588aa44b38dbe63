use exercise::{List, Node};
use harness::{Expected, Subject, Target, boxed, cases, each, nth, numbered_tags, tags};

pub fn check(seed: u64) {
    let places = cases::places(seed).into_iter();
    let few = places.flat_map(|(tags, at)| [0, 1, 2, 3].map(|count| (tags.len(), at, count)));
    let many =
        cases::lengths(seed).into_iter().filter(|&count| count > 3).map(|count| (2, 0, count));
    let mut all = Vec::from_iter(few.chain(many));
    all.sort_by_key(|(length, _, count)| length + count);
    each(&all, |&(length, at, count)| {
        let (before, other) = (tags(length), numbered_tags("x", count));
        let expected = Expected::holding(&[&before[..=at], &other, &before[at + 1..]].concat())
            .list("other", &[])
            .allocations(0)
            .at("self", Target::Element(before[at]))
            .when(count == 0, "when `other` is empty")
            .when(count > 0, "when `other` is not empty")
            .when(count > 1, "when `other` has two or more nodes")
            .when(count > 2, "when `other` has more than two nodes");
        let mut lists =
            Subject::new((boxed!(Node, &before), boxed!(Node, &other)), |(head, other), s| {
                s.list("head", head);
                s.list("other", other);
            });
        lists.call(&format!("{}.splice_after(other)", before[at]), expected, |(head, other)| {
            nth!(head, at).splice_after(List { head: other.take() });
        });
    });
}
