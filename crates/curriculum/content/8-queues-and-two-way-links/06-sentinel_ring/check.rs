#[path = "../../shared/rings.rs"]
pub mod rings;

use exercise::{Node, Ring};
use harness::{Expected, Item, Subject, Tag, Target, cases, constant_time, each};
use rings::Plan;

fn ring(plan: &Plan) -> Subject<Ring<Item>> {
    let node = |(tag, prev, next): rings::Slot| Node { element: tag.map(Item::new), prev, next };
    let nodes = plan.slots().into_iter().map(node).collect();
    Subject::new(Ring { nodes, free: plan.free() }, |ring, s| {
        rings::read(s, ring.nodes.iter().map(|node| (node.element.as_ref(), node.prev, node.next)));
        s.free("free", &ring.free);
    })
}

/// A ring with as many free slots as nodes, after them, and the slot of each node.
fn half_full(tags: &[Tag]) -> (Subject<Ring<Item>>, Vec<usize>) {
    let plan = Plan { count: 2 * tags.len(), ..Plan::scattered(tags) };
    (ring(&plan), plan.handles)
}

pub fn check(seed: u64) {
    let (plans, mut places, mut handles) = (Plan::all(seed), Vec::new(), Vec::new());
    for plan in &plans {
        let indices = cases::indices(plan.handles.len(), seed);
        places.extend(indices.iter().map(|&place| (plan, place)));
        let slots = indices.iter().map(|&place| plan.handles[place]).chain(plan.free().pop());
        handles.extend(slots.map(|slot| (plan, slot)));
    }
    let new = Tag::added();
    each(&places, |&(plan, place)| {
        let (at, tags) = (plan.handles[place], &plan.tags);
        let expected = Expected::holding(&[&tags[..place], &[new], &tags[place..]].concat())
            .returning(&plan.free().pop().unwrap_or(plan.count))
            .at("at", Target::Slot(at));
        let operation = format!("insert_before({at}, new)");
        ring(plan).call(&operation, expected, |ring| ring.insert_before(at, Item::new(new)));
    });
    each(&handles, |&(plan, handle)| {
        let (gone, ..) = plan.slots()[handle];
        let left = Vec::from_iter(plan.tags.iter().copied().filter(|&tag| Some(tag) != gone));
        let expected = Expected::holding(&left)
            .returning(&gone)
            .at("handle", Target::Slot(handle))
            .when(gone.is_none(), "when the slot has no element")
            .when(gone.is_some(), "when the slot has an element");
        ring(plan).call(&format!("remove({handle})"), expected, |ring| ring.remove(handle));
    });
    constant_time("insert_before(at, new)", |tags| {
        let (mut ring, handles) = half_full(tags);
        move |at| _ = ring.state().insert_before(handles[at], Item::new(new))
    });
    constant_time("remove(handle)", |tags| {
        let (mut ring, handles) = half_full(tags);
        move |at| drop(ring.state().remove(handles[at]))
    });
}
