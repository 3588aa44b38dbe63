//! The list as C would write it: a link is an address, and nothing owns anything.

pub struct Node<T> {
    pub element: T,
    /// Null in the last node. Every node came from `Box::into_raw`.
    pub next: *mut Node<T>,
}

/// Puts `element` in a new node right after `node`.
///
/// # Safety
/// `node` must point to a live node.
pub unsafe fn insert_after<T>(node: *mut Node<T>, element: T) {
    // BEGIN SOLUTION
    // SAFETY: the caller promises that `node` is live.
    unsafe {
        let new = Box::into_raw(Box::new(Node { element, next: (*node).next }));
        (*node).next = new;
    }
    // END SOLUTION
}
