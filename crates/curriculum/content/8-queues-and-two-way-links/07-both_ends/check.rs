#[path = "../../shared/rings.rs"]
pub mod rings;

use std::collections::VecDeque;

use exercise::{Node, Ring};
use harness::{Expected, Item, Random, Subject, each, sequences};
use rings::Plan;

pub fn check(seed: u64) {
    let (both, mut random, mut all) = (["next()", "next_back()"], Random::new(seed), Vec::new());
    for length in [0, 1, 2, 3, 4, 9, 33] {
        let calls = length + 3;
        let scripts = match length {
            0..=3 => sequences(&both, calls),
            _ => vec![vec![both[0]; calls], vec![both[1]; calls], random.sequence(&both, calls)],
        };
        all.extend(scripts.into_iter().map(|script| (Plan::of_length(length), script)));
    }
    all.sort_by_key(|(plan, script)| plan.count + script.len());
    each(&all, |(plan, script)| {
        let node =
            |(tag, prev, next): rings::Slot| Node { element: tag.map(Item::new), prev, next };
        let ring = Ring { nodes: plan.slots().into_iter().map(node).collect(), free: Vec::new() };
        let mut subject = Subject::new((&ring, ring.iter()), |(ring, iter), s| {
            rings::read(s, ring.nodes.iter().map(|it| (it.element.as_ref(), it.prev, it.next)));
            s.note(format!("front {}, back {}", iter.front, iter.back));
        })
        .listing_every_call();
        let mut left = VecDeque::from_iter(&plan.tags);
        for &call in script {
            let is_next = call == both[0];
            let expected = Expected::same().when(left.is_empty(), "when no element is left");
            let element = if is_next { left.pop_front() } else { left.pop_back() };
            subject.call(call, expected.returning(&element), |(_, iter)| {
                if is_next { iter.next() } else { iter.next_back() }
            });
        }
    });
}
