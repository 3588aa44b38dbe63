#[path = "../../shared/numbered.rs"]
pub mod numbered;

use exercise::{List, Node};
use harness::{
    Expected, Item, Random, Subject, boxed, cases, each, keyed_tags, linear_time, sequences,
};

pub fn check(seed: u64) {
    let (mut all, mut random) = (sequences(&[1, 2], 6), Random::new(seed));
    for length in cases::lengths(seed).into_iter().filter(|&length| length > 6) {
        let front = random.sequence(&[1, 2, 3], length);
        let keys = Vec::from_iter((0..length).map(|at| front[at.min(length - 1 - at)]));
        all.push(keys.clone());
        for flaw in cases::indices(length / 2, seed) {
            all.push([&keys[..flaw], &[4], &keys[flaw + 1..]].concat());
        }
    }
    each(&all, |keys| {
        let is_palindrome = keys.iter().eq(keys.iter().rev());
        let expected = Expected::same()
            .returning(&is_palindrome)
            .comparisons(keys.len())
            .in_constant_space()
            .when(is_palindrome, "when the list is a palindrome")
            .when(!is_palindrome, "when the list is not a palindrome");
        let list = List { head: boxed!(Node, &keyed_tags(keys)) };
        let mut list = Subject::new(list, |list, s| _ = s.list("head", &list.head));
        list.call("is_palindrome", expected, |list| list.is_palindrome(Item::eq));
    });
    linear_time(
        "is_palindrome",
        |length| numbered::list(length, |_| 1),
        |list| _ = list.is_palindrome(usize::eq),
    );
}
