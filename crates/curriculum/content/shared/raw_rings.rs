//! Rings of the exercise's own raw nodes.

use std::ptr::null_mut;

use exercise::Node;
use harness::{Item, Tag, shape};

pub type Pointer = *mut Node<Item>;

/// Builds a ring, and gives a pointer to each node and then to the sentinel.
pub fn ring(tags: &[Tag], sentinel: Tag) -> Vec<Pointer> {
    shape!(Node<Item>, element, next, prev).track();
    let node = |&tag| Node { element: Item::new(tag), prev: null_mut(), next: null_mut() };
    let nodes = tags.iter().chain([&sentinel]).map(|tag| Box::into_raw(Box::new(node(tag))));
    let nodes = Vec::from_iter(nodes);
    for (&left, &right) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
        // SAFETY: both have just been made.
        unsafe { join(left, right) };
    }
    nodes
}

/// # Safety
/// Both nodes must be live.
pub unsafe fn join(left: Pointer, right: Pointer) {
    // SAFETY: the caller promises it.
    unsafe { ((*left).next, (*right).prev) = (right, left) };
}
