use exercise::nth_from_end;
use harness::{Expected, Graph, cases, each, tags};

pub fn check(seed: u64) {
    each(&cases::places_and_beyond(seed), |&(length, n)| {
        let all = tags(length);
        let graph = Graph::in_order(&all);
        let at = |n: Option<usize>| {
            Expected::same().returning(&graph.node(n.and_then(|n| all.iter().rev().nth(n))))
        };
        let mut expected = at(Some(n))
            .in_constant_space()
            .in_one_walk()
            .links(3 * length + 4)
            .when(n >= length, "when the list is too short")
            .when(n > 0, "when `n` is above 0");
        // Answers that are one node out differ in what they do at the two ends.
        let later = n.checked_sub(1);
        for wrong in [later, later.filter(|_| n < length), Some(n.saturating_sub(1))] {
            let advice = "When `front` is at the last node, `back` must be `n` links behind it. \
                          If `front` goes on to `None`, the distance must be one more.";
            expected = expected.mistake("the distance is one too short", advice, at(wrong));
        }
        graph.subject().call(&format!("nth_from_end({n})"), expected, |list| {
            list.name(nth_from_end(list.head(0), n, |node| list.follow(node)))
        });
    });
}
