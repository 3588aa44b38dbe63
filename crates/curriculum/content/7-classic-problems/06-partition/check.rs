#[path = "../../shared/numbered.rs"]
pub mod numbered;

use exercise::{List, Node};
use harness::{
    Expected, Subject, Tag, Visits, boxed, cases, each, keyed_tags, linear_time, sequences,
};

fn goes_first(tag: &Tag) -> bool {
    tag.key == Some(1)
}

pub fn check(seed: u64) {
    let mut all = sequences(&[1, 2], 5);
    let long = cases::keys(seed).into_iter().filter(|keys| keys.len() > 5);
    all.extend(long.map(|keys| keys.iter().map(|key| 1 + key % 2).collect()));
    each(&all, |keys| {
        let before = keyed_tags(keys);
        let (first, others): (Vec<Tag>, Vec<Tag>) = before.iter().copied().partition(goes_first);
        let expected = Expected::holding(&[&first[..], &others].concat())
            .visiting(&before, Visits::Once)
            .in_constant_space()
            .when(!others.is_empty(), "when `goes_first` is false for an element")
            .when(first.len() > 1, "when `goes_first` is true for two or more")
            .when(others.len() > 1, "when `goes_first` is false for two or more")
            .mistake(
                "the groups are the wrong way round",
                "The elements for which `goes_first` is true go at the front.",
                Expected::holding(&[others, first].concat()),
            );
        let list = List { head: boxed!(Node, &before) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call("partition(key is 1)", expected, |list| {
            list.partition(|item| {
                item.visit();
                goes_first(&item.tag())
            });
        });
    });
    linear_time(
        "partition",
        |length| numbered::list(length, |at| at % 2),
        |list| list.partition(|&key| key == 1),
    );
}
