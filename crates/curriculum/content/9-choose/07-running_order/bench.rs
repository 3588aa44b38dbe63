#[path = "../../shared/workloads.rs"]
#[allow(clippy::duplicate_mod, reason = "the check is another program")]
pub mod workloads;

use std::collections::HashMap;

use exercise::Order;
use sparklist_play::{digest, time_workload};
use workloads::OrderCall::{self, InsertAfter, Remove};

fn yours(calls: &[OrderCall]) -> u64 {
    let (mut order, mut cues) = (Order::empty(), Vec::new());
    for call in calls {
        match *call {
            InsertAfter(earlier, cue) => order.insert_after(earlier.as_ref(), cue),
            Remove(cue) => order.remove(&cue),
        }
    }
    order.for_each(|&cue| cues.push(cue));
    digest(cues)
}

fn vec(calls: &[OrderCall]) -> u64 {
    let mut cues = Vec::new();
    for call in calls {
        let find = |cue| cues.iter().position(|&other| other == cue).expect("it is there");
        match *call {
            InsertAfter(earlier, cue) => cues.insert(earlier.map_or(0, |it| find(it) + 1), cue),
            Remove(cue) => _ = cues.remove(find(cue)),
        }
    }
    digest(cues)
}

/// A ring in an arena. Without a map, it finds a cue by walking.
fn ring(calls: &[OrderCall], mut slots: Option<HashMap<u64, usize>>) -> u64 {
    let (mut cues, mut prev, mut next) = (vec![0], vec![0], vec![0]);
    for call in calls {
        let find = |cue| match &slots {
            Some(slots) => slots[&cue],
            None => walk(&next).find(|&slot| cues[slot] == cue).expect("it is there"),
        };
        match *call {
            InsertAfter(earlier, cue) => {
                let (before, new) = (earlier.map_or(0, find), cues.len());
                cues.push(cue);
                prev.push(before);
                next.push(next[before]);
                (prev[next[new]], next[before]) = (new, new);
                slots.iter_mut().for_each(|slots| _ = slots.insert(cue, new));
            }
            Remove(cue) => {
                let slot = find(cue);
                let (before, after) = (prev[slot], next[slot]);
                (next[before], prev[after]) = (after, before);
                slots.iter_mut().for_each(|slots| _ = slots.remove(&cue));
            }
        }
    }
    digest(walk(&next).map(|slot| cues[slot]))
}

fn walk(next: &[usize]) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(next[0]), |&slot| Some(next[slot])).take_while(|&slot| slot != 0)
}

pub fn main() {
    time_workload(
        workloads::order,
        &[
            ("yours", |_, calls| yours(calls)),
            ("Vec", |_, calls| vec(calls)),
            ("linked list", |_, calls| ring(calls, None)),
            ("linked list and map", |_, calls| ring(calls, Some(HashMap::new()))),
        ],
    );
}
