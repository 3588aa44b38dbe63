use exercise::nth_from_end;
use harness::{Expected, Graph, cases, each, tags};

pub fn check(seed: u64) {
    each(&cases::places_and_beyond(seed), |&(length, n)| {
        let all = tags(length);
        let expected = Expected::same()
            .returning(&all.iter().rev().nth(n))
            .in_constant_space()
            .in_one_walk()
            .links(3 * length + 4)
            .when(n >= length, "when the list is too short")
            .when(n > 0, "when `n` is above 0");
        let mut list = Graph::list(&all, None, seed).subject();
        list.call(&format!("nth_from_end({n})"), expected, |list| {
            list.name(nth_from_end(list.head(0), n, |node| list.follow(node)))
        });
    });
}
