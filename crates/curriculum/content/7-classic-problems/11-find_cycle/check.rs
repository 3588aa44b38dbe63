use exercise::node_on_cycle;
use harness::{Expected, Graph, Tag, cases, each, tags};

pub fn check(seed: u64) {
    let any = Tag::named("any node on the cycle");
    each(&cases::places_and_end(seed), |&(length, entry)| {
        let all = tags(length);
        let graph = Graph::list(&all, entry, seed);
        let cycle = Vec::from_iter(
            all[entry.unwrap_or(length)..].iter().flat_map(|tag| graph.node(Some(tag))),
        );
        let shown =
            |node: Option<Tag>| node.map(|node| if cycle.contains(&node) { any } else { node });
        let expected = Expected::same()
            .returning(&entry.map(|_| any))
            .in_constant_space()
            .links(10 * length)
            .when(entry.is_none(), "when there is no cycle")
            .when(entry.is_some(), "when there is a cycle")
            .when(entry > Some(0), "when the head is not on the cycle")
            .mistake(
                "it always returns the first node",
                "Two pointers that start at the head are equal. Move them before you compare them.",
                Expected::same().returning(&shown(graph.node(all.first()))),
            );
        graph.subject().call("node_on_cycle", expected, |list| {
            shown(list.name(node_on_cycle(list.head(0), |node| list.follow(node))))
        });
    });
}
