#[path = "../../shared/numbered.rs"]
pub mod numbered;

use exercise::{List, Node};
use harness::{Expected, Subject, boxed, cases, each, linear_time};

pub fn check(seed: u64) {
    each(&cases::lists(seed), |all| {
        let split_at = |at: usize| Expected::holding(&all[..at]).list("back", &all[at..]);
        let expected = split_at(all.len().div_ceil(2))
            .in_constant_space()
            .when(all.len() % 2 == 0, "when the length is even")
            .when(all.len() % 2 == 1, "when the length is odd")
            .mistake(
                "the back half got the extra node",
                "`/ 2` rounds down. The front half's length is rounded up.",
                split_at(all.len() / 2),
            );
        let lists = (List { head: boxed!(Node, all) }, List { head: None });
        let mut lists = Subject::new(lists, |(front, back), s| {
            s.list("head", &front.head);
            s.list("back", &back.head);
        });
        lists.call("split_in_half()", expected, |(front, back)| *back = front.split_in_half());
    });
    linear_time(
        "split_in_half()",
        |length| numbered::list(length, |at| at),
        |list| std::mem::forget(list.split_in_half()),
    );
}
