use exercise::cycle_entry;
use harness::{Expected, Graph, cases, each, tags};

pub fn check(seed: u64) {
    each(&cases::places_and_end(seed), |&(length, entry)| {
        let all = tags(length);
        let graph = Graph::list(&all, entry, seed);
        let at = |place: Option<usize>| {
            Expected::same().returning(&graph.node(place.map(|place| &all[place])))
        };
        let expected = at(entry)
            .in_constant_space()
            .links(10 * length)
            .when(entry.is_none(), "when there is no cycle")
            .when(entry == Some(0), "when the head is the entry")
            .when(entry > Some(0), "when the head is not on the cycle")
            .mistake(
                "it misses an entry at the head",
                "The two pointers may be equal at the start. Compare them before you move them.",
                at(entry.map(|entry| entry.max(1) % length)),
            );
        graph.subject().call("cycle_entry", expected, |list| {
            list.name(cycle_entry(list.head(0), |node| list.follow(node)))
        });
    });
}
