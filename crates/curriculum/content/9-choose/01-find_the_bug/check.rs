#[path = "../../shared/rings.rs"]
pub mod rings;

use exercise::{Node, Ring};
use harness::{Expected, Item, Subject, Target, cases, each};
use rings::Plan;

fn ring(plan: &Plan) -> Subject<Ring<Item>> {
    let node = |(tag, prev, next): rings::Slot| Node { element: tag.map(Item::new), prev, next };
    Subject::new(Ring { nodes: plan.slots().into_iter().map(node).collect() }, |ring, s| {
        rings::read(s, ring.nodes.iter().map(|node| (node.element.as_ref(), node.prev, node.next)));
    })
}

pub fn check(seed: u64) {
    let plans = Vec::from_iter(Plan::all(seed).into_iter().filter(|plan| plan.free().is_empty()));
    let places = |plan: &Plan| cases::indices(plan.tags.len(), seed);
    each(&plans, |plan| {
        let reversed = Vec::from_iter(plan.tags.iter().rev().copied());
        ring(plan).call("reverse()", Expected::holding(&reversed).allocations(0), Ring::reverse);
        for place in places(plan) {
            let (mut after, a) = (plan.tags.clone(), plan.handles[place]);
            after[..=place].rotate_right(1);
            let expected = Expected::holding(&after).allocations(0).at("one", Target::Slot(a));
            ring(plan).call(&format!("move_to_front({a})"), expected, |ring| ring.move_to_front(a));
        }
    });
    let mut pairs = Vec::new();
    for plan in &plans {
        for one in places(plan) {
            let near = [one.saturating_sub(1), (one + 1).min(plan.tags.len() - 1)];
            let others =
                std::collections::BTreeSet::from_iter(places(plan).into_iter().chain(near));
            pairs.extend(others.into_iter().map(|two| (plan, one, two)));
        }
    }
    each(&pairs, |&(plan, one, two)| {
        let (mut after, a, b) = (plan.tags.clone(), plan.handles[one], plan.handles[two]);
        after.swap(one, two);
        let expected = Expected::holding(&after)
            .allocations(0)
            .when(one + 1 == two, "when `one` is right before `two`")
            .when(two + 1 == one, "when `two` is right before `one`")
            .when(one.abs_diff(two) == 1, "when the two nodes are neighbours")
            .when(one.abs_diff(two) > 1, "when the two nodes are not neighbours")
            .when(one == two, "when `one` and `two` are the same node");
        ring(plan).call(&format!("swap({a}, {b})"), expected, |ring| ring.swap(a, b));
    });
}
