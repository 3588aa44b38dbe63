use exercise::first_shared;
use harness::{Expected, Graph, cases, each, numbered_tags, sequences};

pub fn check(seed: u64) {
    // How many nodes are only in `a`, only in `b`, and in both.
    let mut all = sequences(&[0, 1, 2, 3], 3);
    all.retain(|counts| counts.len() == 3);
    for long in cases::lengths(seed).into_iter().filter(|&length| length > 8) {
        let half = long / 2;
        all.extend(
            [[long, 2, 1], [0, long, 3], [half, half + 3, half], [long, long, 0]].map(Vec::from),
        );
    }
    all.sort_by_key(|counts| counts.iter().sum::<usize>());
    each(&all, |counts| {
        let [a, b, shared] =
            [0, 1, 2].map(|part| numbered_tags(["x", "y", "s"][part], counts[part]));
        let graph = Graph::joined(&a, &b, &shared, seed);
        let expected = Expected::same()
            .returning(&graph.node(shared.first()))
            .in_constant_space()
            .links(10 * counts.iter().sum::<usize>())
            .when(shared.is_empty(), "when the lists share no node")
            .when(!shared.is_empty(), "when the lists meet")
            .when(!shared.is_empty() && a.len() > b.len(), "when they meet and `a` is longer")
            .when(!shared.is_empty() && a.len() < b.len(), "when they meet and `b` is longer")
            .when(!shared.is_empty() && a.len() != b.len(), "when they meet and one is longer");
        graph.subject().call("first_shared", expected, |lists| {
            lists.name(first_shared(lists.head(0), lists.head(1), |node| lists.follow(node)))
        });
    });
}
