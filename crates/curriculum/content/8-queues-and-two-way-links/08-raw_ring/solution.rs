//! The doubly linked ring, as C would write it. A pointer to a node is its handle.

/// Every node came from `Box::into_raw`. No link is ever null.
pub struct Node<T> {
    /// The sentinel's element is never looked at.
    pub element: T,
    pub prev: *mut Node<T>,
    pub next: *mut Node<T>,
}

/// Puts `element` in a new node right before `at`, and returns the new node.
///
/// # Safety
/// `at` must be a node, or the sentinel, of a ring of live nodes.
pub unsafe fn insert_before<T>(at: *mut Node<T>, element: T) -> *mut Node<T> {
    // BEGIN SOLUTION
    // SAFETY: `at` is live, and so is the node before it.
    unsafe {
        let prev = (*at).prev;
        let new = Box::into_raw(Box::new(Node { element, prev, next: at }));
        (*prev).next = new;
        (*at).prev = new;
        new
    }
    // END SOLUTION
}

/// Unlinks `node` in O(1), frees it, and returns its element.
///
/// # Safety
/// `node` must be in a ring of live nodes, and must not be the sentinel.
pub unsafe fn remove<T>(node: *mut Node<T>) -> T {
    // BEGIN SOLUTION
    // SAFETY: the node and its neighbours are live. Once they link to each other, nothing in the
    // ring leads to the node.
    unsafe {
        let (prev, next) = ((*node).prev, (*node).next);
        (*prev).next = next;
        (*next).prev = prev;
        Box::from_raw(node).element
    }
    // END SOLUTION
}

/// Frees every node of the ring, and the sentinel too.
///
/// # Safety
/// `sentinel` must be the sentinel of a ring of live nodes, none of which is used afterwards.
pub unsafe fn free_ring<T>(sentinel: *mut Node<T>) {
    // BEGIN SOLUTION
    // SAFETY: each node's `next` is saved before it is freed, and the sentinel is freed last.
    unsafe {
        let mut node = (*sentinel).next;
        while node != sentinel {
            let next = (*node).next;
            drop(Box::from_raw(node));
            node = next;
        }
        drop(Box::from_raw(sentinel));
    }
    // END SOLUTION
}
