#[path = "../../shared/numbered.rs"]
pub mod numbered;

use exercise::{List, Node};
use harness::{Expected, Subject, boxed, cases, each, linear_time, tags};

pub fn check(seed: u64) {
    let mut all = cases::places_and_beyond(seed);
    all.extend(cases::lengths(seed).into_iter().flat_map(|length| [(length, 1), (length, 2)]));
    all.sort();
    all.dedup();
    each(&all, |&(length, last)| {
        let (before, size) = (tags(length), last.saturating_add(1));
        let (mut after, mut all_reversed) = (before.clone(), before.clone());
        after.chunks_exact_mut(size).for_each(<[_]>::reverse);
        all_reversed.chunks_mut(size).for_each(<[_]>::reverse);
        let expected = Expected::holding(&after)
            .in_constant_space()
            .when(size > 1 && length / size > 1, "when there are two or more groups to reverse")
            .when(size > 1 && length > 0 && length % size == 0, "when the last group is full")
            .when(length % size > 0, "when the last group is short")
            .mistake(
                "the short group was reversed too",
                "Before you reverse a group, make sure that `size` nodes are left.",
                Expected::holding(&all_reversed),
            );
        let list = List { head: boxed!(Node, &before) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call(&format!("reverse_groups({size})"), expected, |list| list.reverse_groups(size));
    });
    linear_time(
        "reverse_groups(2)",
        |length| numbered::list(length, |at| at),
        |list| list.reverse_groups(2),
    );
}
