#[path = "../../shared/play_fate.rs"]
pub mod play_fate;

use exercise::{Node, insert_after, pass};
use sparklist_play::Adapter;
use sparklist_sim::{Particle, Storage};

struct List(*mut Node<Particle>);

// SAFETY: the list is the only way to its nodes.
unsafe impl Send for List {}

impl Drop for List {
    fn drop(&mut self) {
        while !self.0.is_null() {
            // SAFETY: every node came from a box, and is reached once.
            self.0 = unsafe { Box::from_raw(self.0) }.next;
        }
    }
}

pub fn storage() -> Box<dyn Storage> {
    let sentinel = Node { element: Particle::default(), next: std::ptr::null_mut() };
    // SAFETY: the sentinel stays live, and the links are as sound as the learner's pass leaves them.
    unsafe {
        Adapter::boxed(
            List(Box::into_raw(Box::new(sentinel))),
            |list, particle| insert_after(list.0, particle),
            |list, step| pass(list.0, |particle| play_fate::of(step, particle)),
            |list, visit| {
                let mut next = (*list.0).next;
                while let Some(node) = next.as_ref() {
                    visit(&node.element);
                    next = node.next;
                }
            },
        )
    }
}
