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
        unsafe { ((*left).next, (*right).prev) = (right, left) };
    }
    nodes
}

/// Runs `code` while the links of these nodes are null, so that no walk can get past them.
///
/// # Safety
/// The nodes must be live, and `code` must have no right to free them.
pub unsafe fn hiding<R>(nodes: &[Pointer], code: impl FnOnce() -> R) -> R {
    let Some((&node, others)) = nodes.split_first() else { return code() };
    // SAFETY: the caller promises that the node is live throughout.
    unsafe {
        let links = ((*node).prev, (*node).next);
        ((*node).prev, (*node).next) = (null_mut(), null_mut());
        let result = hiding(others, code);
        ((*node).prev, (*node).next) = links;
        result
    }
}
