use exercise::middle;
use harness::{Expected, Graph, cases, each};

pub fn check(seed: u64) {
    each(&cases::lists(seed), |all| {
        let graph = Graph::in_order(all);
        let at = |index: usize| Expected::same().returning(&graph.node(all.get(index)));
        let expected = at(all.len() / 2)
            .in_constant_space()
            .in_one_walk()
            .links(3 * all.len() + 4)
            .when(all.len() % 2 == 0 && !all.is_empty(), "when the length is even")
            .when(all.len() % 2 == 1, "when the length is odd")
            .mistake(
                "it finds the first of two middle nodes",
                "When only one node is left after `fast`, `slow` must still move once more.",
                at(all.len().saturating_sub(1) / 2),
            );
        graph.subject().call("middle", expected, |list| {
            list.name(middle(list.head(0), |node| list.follow(node)))
        });
    });
}
