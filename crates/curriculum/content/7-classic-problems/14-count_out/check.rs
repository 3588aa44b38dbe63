use exercise::{Circle, Node};
use harness::{Expected, Item, Subject, Tag, Target, cases, each, tags};

pub fn check(seed: u64) {
    let counts = |length: usize| (1..=length.min(4) + 1).chain([length.max(5), 2 * length + 6]);
    let all = cases::linkings(seed).into_iter().flat_map(|(slots, order)| {
        counts(order.len()).map(move |count| (slots, order.clone(), count))
    });
    each(&Vec::from_iter(all), |&(slots, ref order, count)| {
        let (before, length) = (tags(order.len()), order.len());
        let old = |next| Node { element: Item::new(Tag::named("old")), next };
        let mut nodes = Vec::from_iter((0..slots).map(old));
        for (place, &slot) in order.iter().enumerate() {
            nodes[slot] =
                Node { element: Item::new(before[place]), next: order[(place + 1) % length] };
        }
        let mut circle = Subject::new(Circle { nodes, last: order.last().copied() }, |it, s| {
            it.nodes
                .iter()
                .for_each(|node| _ = s.linked_slot(Some(node.element.tag()), Some(node.next)));
            let first = it.last.map(|last| it.nodes.get(last).map_or(last, |node| node.next));
            s.list("first", &first).ring();
            s.pointer("last", &it.last);
        });
        let out = (count - 1).checked_rem(length);
        let after = out.map(|out| [&before[out + 1..], &before[..out]].concat());
        let last = out.filter(|_| length > 1).map(|out| order[(out + length - 1) % length]);
        let expected = Expected::holding(&after.unwrap_or_default())
            .pointer("last", last.map_or(Target::Nothing, Target::Slot))
            .returning(&out.map(|out| order[out]))
            .allocations(0)
            .when(length > 1, "when there are two or more nodes")
            .when(length > 0 && count > length, "when `count` is more than the length");
        circle.call(&format!("count_out({count})"), expected, |circle| circle.count_out(count));
    });
}
