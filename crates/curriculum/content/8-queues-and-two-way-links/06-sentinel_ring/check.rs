#[path = "../../shared/rings.rs"]
pub mod rings;

use exercise::{Node, Ring};
use harness::{Expected, Item, Subject, Tag, Target, cases, each};
use rings::Plan;

fn ring(plan: &Plan) -> Subject<Ring<Item>> {
    let node = |(tag, prev, next): rings::Slot| Node { element: tag.map(Item::new), prev, next };
    let nodes = plan.slots().into_iter().map(node).collect();
    Subject::new(Ring { nodes, free: plan.free() }, |ring, s| {
        rings::read(s, ring.nodes.iter().map(|node| (node.element.as_ref(), node.prev, node.next)));
        s.free("free", &ring.free);
    })
}

/// If it `hides`, no walk from the sentinel gets past the first node or the last.
fn call<R: std::fmt::Debug>(
    plan: &Plan,
    hides: bool,
    operation: &str,
    expected: Expected,
    code: impl FnOnce(&mut Ring<Item>) -> R,
) {
    if !hides {
        ring(plan).call(operation, expected, code);
        return;
    }
    let (first, last) = (plan.handles[0], plan.handles[plan.tags.len() - 1]);
    ring(plan).call(operation, expected.with_links_hidden(), |ring| {
        let links = (ring.nodes[first].next, ring.nodes[last].prev);
        (ring.nodes[first].next, ring.nodes[last].prev) = (usize::MAX, usize::MAX);
        let result = code(ring);
        (ring.nodes[first].next, ring.nodes[last].prev) = links;
        result
    });
}

fn insert(plan: &Plan, place: usize, hides: bool) {
    let (new, at, tags) = (Tag::added(), plan.handles[place], &plan.tags);
    let expected = Expected::holding(&[&tags[..place], &[new], &tags[place..]].concat())
        .returning(&plan.free().pop().unwrap_or(plan.count))
        .at("at", Target::Slot(at));
    let operation = format!("insert_before({at}, new)");
    call(plan, hides, &operation, expected, |ring| ring.insert_before(at, Item::new(new)));
}

fn remove(plan: &Plan, handle: usize, hides: bool) {
    let (gone, ..) = plan.slots()[handle];
    let left = Vec::from_iter(plan.tags.iter().copied().filter(|&tag| Some(tag) != gone));
    let expected = Expected::holding(&left)
        .returning(&gone)
        .at("handle", Target::Slot(handle))
        .when(gone.is_none(), "when the slot has no element")
        .when(gone.is_some(), "when the slot has an element");
    call(plan, hides, &format!("remove({handle})"), expected, |ring| ring.remove(handle));
}

pub fn check(seed: u64) {
    let (plans, mut places, mut handles) = (Plan::all(seed), Vec::new(), Vec::new());
    for plan in &plans {
        let indices = cases::indices(plan.handles.len(), seed);
        places.extend(indices.iter().map(|&place| (plan, place)));
        let slots = indices.iter().map(|&place| plan.handles[place]).chain(plan.free().pop());
        handles.extend(slots.map(|slot| (plan, slot)));
    }
    each(&places, |&(plan, place)| insert(plan, place, false));
    each(&handles, |&(plan, handle)| remove(plan, handle, false));
    each(&[Plan::of_length(5)], |plan| {
        insert(plan, 2, true);
        remove(plan, plan.handles[2], true);
    });
}
