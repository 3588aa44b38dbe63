use exercise::Fate::{Bursts, Fades, Lives};
use exercise::{Arena, Node};
use harness::{Expected, Item, Subject, Tag, Target, cases, each, pass, tags};

fn arena(count: usize, order: &[usize], tags: &[Tag]) -> Subject<Arena<Item>> {
    let (slots, free) = cases::arena(count, order, tags);
    let mut nodes = Vec::with_capacity(slots.len() + 3);
    nodes.extend(slots.into_iter().map(|(tag, next)| Node { element: Item::new(tag), next }));
    Subject::new(Arena { nodes, free }, |arena, s| {
        arena.nodes.iter().for_each(|node| _ = s.linked_slot(Some(node.element.tag()), node.next));
        s.list("", &0);
        s.free("free", &arena.free);
    })
}

pub fn check(seed: u64) {
    // How many slots, those of the list, how many nodes are up to and at `prev`, and its slot.
    let mut all = Vec::new();
    for (count, order) in cases::linkings(seed) {
        for at in cases::indices(order.len() + 1, seed) {
            all.push((count, order.clone(), at, at.checked_sub(1).map_or(0, |at| order[at] + 1)));
        }
    }
    each(&all, |&(count, ref order, at, prev)| {
        let (before, new) = (tags(order.len()), Tag::added());
        let after = [&before[..at], &[new], &before[at..]].concat();
        let expected = Expected::holding(&after).at("prev", Target::Slot(prev));
        let insert = |it: &mut Arena<_>| it.insert_after(prev, Item::new(new));
        arena(count, order, &before).call(&format!("insert_after({prev}, new)"), expected, insert);
    });
    each(&all, |&(count, ref order, at, prev)| {
        let (before, operation) = (tags(order.len()), format!("remove_after({prev})"));
        let after = [&before[..at], before.get(at + 1..).unwrap_or_default()].concat();
        let expected = Expected::holding(&after).at("prev", Target::Slot(prev));
        arena(count, order, &before).call(&operation, expected, |it| it.remove_after(prev));
    });
    // The list runs backwards through the slots: through all of them, or through every third.
    let spread = pass::bursting(seed).into_iter().flat_map(|tags| [(tags.clone(), 1), (tags, 3)]);
    each(&Vec::from_iter(spread.filter(|(tags, gap)| tags.len() * gap < 1200)), |(before, gap)| {
        let order = Vec::from_iter((0..before.len()).rev().map(|place| place * gap));
        let mut arena = arena(before.len() * gap, &order, before);
        let expected = pass::full(before).sparks_in_any_order();
        arena.call("pass", expected, |it| it.pass(|item| item.advance(Lives, Fades, Bursts)));
    });
}
