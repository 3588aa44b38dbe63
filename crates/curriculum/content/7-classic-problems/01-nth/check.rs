use exercise::{List, Node};
use harness::{Expected, Item, Subject, boxed, cases, each, tags};

pub fn check(seed: u64) {
    // An index may be any number, however short the list.
    let huge = [1 << 8, 1 << 16, 1 << (usize::BITS / 2), usize::MAX].map(|index| (2, index));
    each(&[&cases::places_and_beyond(seed)[..], &huge].concat(), |&(length, index)| {
        let all = tags(length);
        let one_off = |index: usize| Expected::same().returning(&all.get(index));
        let expected = one_off(index)
            .in_constant_space()
            .when(index >= length, "when the list is too short")
            .when(index > 0, "when `index` is above 0")
            .mistake(
                "it counts from 1",
                "The first node has index 0, so the node at `index` is `index` links after it.",
                one_off(index.saturating_sub(1)),
            );
        let list = List { head: boxed!(Node, &all) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call(&format!("nth({index})"), expected, |list| list.nth(index).map(Item::tag));
    });
}
