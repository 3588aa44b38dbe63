use exercise::{List, Node};
use harness::{Expected, Item, Subject, boxed, cases, each, keyed_tags};

pub fn check(seed: u64) {
    each(&cases::keys(seed), |keys| {
        let before = keyed_tags(keys);
        let mut after = before.clone();
        after.sort_by_key(|tag| tag.key);
        let log = keys.len().next_power_of_two().ilog2() as usize;
        let expected = Expected::holding(&after)
            .comparisons(2 * keys.len() * log)
            .allocations(0)
            .when(after.windows(2).any(|two| two[0].key == two[1].key), "when two keys are equal")
            .when(!keys.is_sorted(), "when the list is not sorted already");
        let list = List { head: boxed!(Node, &before) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call("sort", expected, |list| list.sort(&Item::lt));
    });
}
