use exercise::node_on_cycle;
use harness::{Expected, Graph, Tag, cases, each, tags};

pub fn check(seed: u64) {
    let any = Tag::named("any node on the cycle");
    each(&cases::places_and_end(seed), |&(length, entry)| {
        let all = tags(length);
        let cycle = &all[entry.unwrap_or(length)..];
        let expected = Expected::same()
            .returning(&entry.map(|_| any))
            .in_constant_space()
            .links(10 * length)
            .when(entry.is_none(), "when there is no cycle")
            .when(entry.is_some(), "when there is a cycle")
            .when(entry > Some(0), "when the head is not on the cycle");
        Graph::list(&all, entry, seed).subject().call("node_on_cycle", expected, |list| {
            let found = list.name(node_on_cycle(list.head(0), |node| list.follow(node)));
            found.map(|node| if cycle.contains(&node) { any } else { node })
        });
    });
}
