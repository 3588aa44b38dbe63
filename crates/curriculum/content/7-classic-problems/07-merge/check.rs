use exercise::{List, Node};
use harness::{Expected, Item, Subject, Tag, boxed, cases, each, keyed_tags};

pub fn check(seed: u64) {
    let mut all = Vec::new();
    for keys in cases::keys(seed) {
        for at in cases::indices(keys.len() + 1, seed) {
            let mut halves = [keys[..at].to_vec(), keys[at..].to_vec()];
            halves.iter_mut().for_each(|half| half.sort());
            if !all.contains(&halves) {
                all.push(halves);
            }
        }
    }
    each(&all, |halves @ [left, right]| {
        let before = keyed_tags(&halves.concat());
        let mut after = before.clone();
        after.sort_by_key(|tag| tag.key);
        let expected = Expected::holding(&after)
            .list("other", &[])
            .comparisons(after.len())
            .in_constant_space()
            .when(left.iter().any(|key| right.contains(key)), "when a key is in both lists")
            .when(!left.is_empty() && !right.is_empty(), "when neither list is empty")
            .when(right.last() >= left.last() && !right.is_empty(), "when `self` runs out first");
        let (left, right) = before.split_at(left.len());
        // How many nodes are placed before one list is empty.
        let end_of = |list: &[Tag]| {
            after.iter().position(|tag| Some(tag) == list.last()).map_or(0, |at| at + 1)
        };
        let expected = expected.mistake(
            "what remained was not joined on",
            "When one list is empty, the other may still have nodes. They go at the end.",
            Expected::holding(&after[..end_of(left).min(end_of(right))]).list("other", &[]),
        );
        let lists = (List { head: boxed!(Node, left) }, boxed!(Node, right));
        let mut lists = Subject::new(lists, |(list, other), s| {
            s.list("head", &list.head);
            s.list("other", other);
        });
        lists.call("merge(other)", expected, |(list, other)| {
            list.merge(List { head: other.take() }, Item::lt);
        });
    });
}
