use std::ptr::null_mut;

use exercise::{Node, free_ring, insert_before, remove};
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

/// The sentinel. It stays live, and the links are as sound as the learner's code leaves them.
struct Ring(*mut Node<Particle>);

// SAFETY: the sentinel is the only way to the nodes.
unsafe impl Send for Ring {}

impl Drop for Ring {
    fn drop(&mut self) {
        // SAFETY: the ring is not used again.
        unsafe { free_ring(self.0) }
    }
}

pub fn storage() -> Box<dyn Storage> {
    let node = Node { element: Particle::default(), prev: null_mut(), next: null_mut() };
    let sentinel = Box::into_raw(Box::new(node));
    // SAFETY: see `Ring`.
    unsafe {
        ((*sentinel).prev, (*sentinel).next) = (sentinel, sentinel);
        Adapter::boxed(Ring(sentinel), |ring, new| _ = insert_before(ring.0, new), step, for_each)
    }
}

fn step(ring: &mut Ring, pass: &mut Pass) {
    // SAFETY: see `Ring`. A node's `next` is read before the node is removed.
    unsafe {
        let mut current = (*ring.0).next;
        while current != ring.0 {
            let (fate, after) = (pass.advance(&mut (*current).element), (*current).next);
            fate.iter().flatten().for_each(|&spark| _ = insert_before(after, spark));
            let next = (*current).next;
            if fate.is_some() {
                remove(current);
            }
            current = next;
        }
    }
}

fn for_each(ring: &Ring, visit: &mut dyn FnMut(&Particle)) {
    // SAFETY: see `Ring`.
    unsafe {
        let mut current = (*ring.0).next;
        while current != ring.0 {
            visit(&(*current).element);
            current = (*current).next;
        }
    }
}
