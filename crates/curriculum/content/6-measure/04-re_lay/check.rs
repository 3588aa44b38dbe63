use exercise::{Arena, Node};
use harness::{Expected, Subject, Tag, cases, each, tags};

/// `play` and `bench` read it.
const _: usize = exercise::STEPS_BETWEEN_RE_LAYS;

pub fn check(seed: u64) {
    each(&cases::linkings(seed), |(count, order)| {
        let list = tags(order.len());
        let (slots, free) = cases::arena(*count, order, &list);
        let mut nodes = Vec::with_capacity(slots.len() + 3);
        nodes.extend(slots.into_iter().map(|(element, next)| Node { element, next }));
        let mut arena = Subject::new(Arena { nodes, free }, |arena, s| {
            s.slots(&[]);
            arena.nodes.iter().for_each(|node| _ = s.linked_slot(Some(node.element), node.next));
            s.list("", &0);
            s.free("free", &arena.free);
        });
        let laid = Vec::from_iter([Tag::sentinel()].into_iter().chain(list).map(Some));
        let expected = Expected::same()
            .slots(&laid)
            .when(!order.iter().copied().eq(0..order.len()), "when a node has to move")
            .when(!order.is_sorted(), "when the list is not in the order of its slots");
        arena.call("re_lay()", expected, Arena::re_lay);
    });
}
