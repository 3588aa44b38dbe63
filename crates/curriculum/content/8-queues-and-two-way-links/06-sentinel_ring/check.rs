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

pub fn check(seed: u64) {
    let plans = Plan::all(seed);
    let mut places = Vec::new();
    for plan in &plans {
        places.extend(cases::indices(plan.handles.len(), seed).into_iter().map(|at| (plan, at)));
    }
    each(&places, |&(plan, place)| {
        let (new, at, tags) = (Tag::added(), plan.handles[place], &plan.tags);
        let expected = Expected::holding(&[&tags[..place], &[new], &tags[place..]].concat())
            .returning(&plan.free().pop().unwrap_or(plan.count))
            .at("at", Target::Slot(at));
        let insert = |ring: &mut Ring<Item>| ring.insert_before(at, Item::new(new));
        ring(plan).call(&format!("insert_before({at}, new)"), expected, insert);
    });
    let removal = |plan: &Plan, handle| {
        let gone = plan.slots().get(handle).and_then(|slot: &rings::Slot| slot.0);
        let left = Vec::from_iter(plan.tags.iter().copied().filter(|&tag| Some(tag) != gone));
        let expected = Expected::holding(&left).returning(&gone).at("handle", Target::Slot(handle));
        (format!("remove({handle})"), expected.when(gone.is_none(), "when the slot has no element"))
    };
    let with_free = plans.iter().filter_map(|plan| Some((plan, plan.free().pop()?)));
    let handles = places.iter().map(|&(plan, place)| (plan, plan.handles[place])).chain(with_free);
    each(&Vec::from_iter(handles), |&(plan, handle)| {
        let (operation, expected) = removal(plan, handle);
        ring(plan).call(&operation, expected, |ring| ring.remove(handle));
    });
    each(&[Plan::of_length(5)], |plan| {
        let (operation, expected) = removal(plan, 3);
        ring(plan).call(&operation, expected.with_links_hidden(), |ring| {
            (ring.nodes[5].next, ring.nodes[1].prev) = (usize::MAX, usize::MAX);
            let element = ring.remove(3);
            (ring.nodes[5].next, ring.nodes[1].prev) = (4, 2);
            element
        });
    });
}
