use exercise::cycle_entry;
use harness::{Expected, Graph, cases, each, tags};

pub fn check(seed: u64) {
    each(&cases::places_and_end(seed), |&(length, entry)| {
        let all = tags(length);
        let expected = Expected::same()
            .returning(&entry.map(|entry| all[entry]))
            .in_constant_space()
            .links(10 * length)
            .when(entry.is_none(), "when there is no cycle")
            .when(entry == Some(0), "when the head is the entry")
            .when(entry > Some(0), "when the head is not on the cycle");
        Graph::list(&all, entry, seed).subject().call("cycle_entry", expected, |list| {
            list.name(cycle_entry(list.head(0), |node| list.follow(node)))
        });
    });
}
