//! In each step every particle leaves the front of the queue, and joins the back if it lives.

use std::ptr::null_mut;

use exercise::Queue;
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

struct Sky(Queue<Particle>);

// SAFETY: the queue is the only way to its nodes.
unsafe impl Send for Sky {}

pub fn storage() -> Box<dyn Storage> {
    let sky = Sky(Queue { head: null_mut(), tail: null_mut() });
    Adapter::boxed(sky, |sky, particle| sky.0.push_back(particle), step, for_each)
}

fn step(sky: &mut Sky, pass: &mut Pass) {
    let mut waiting = 0;
    for_each(sky, &mut |_| waiting += 1);
    for _ in 0..waiting {
        let mut due = Vec::from_iter(sky.0.pop_front());
        while let Some(mut particle) = due.pop() {
            match pass.advance(&mut particle) {
                None => sky.0.push_back(particle),
                Some(sparks) => due.extend(sparks),
            }
        }
    }
}

fn for_each(sky: &Sky, visit: &mut dyn FnMut(&Particle)) {
    let mut next = sky.0.head;
    // SAFETY: the links are as sound as the learner's code leaves them.
    while let Some(node) = unsafe { next.as_ref() } {
        visit(&node.element);
        next = node.next;
    }
}
