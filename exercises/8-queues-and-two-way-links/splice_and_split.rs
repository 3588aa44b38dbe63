//! Moving any number of nodes from one ring to another, by changing six links.

/// No link is ever null. The sentinel of an empty ring links to itself, both ways.
pub struct Node<T> {
    pub element: T,
    pub prev: *mut Node<T>,
    pub next: *mut Node<T>,
}

/// Makes `right` the node after `left`, and `left` the node before `right`.
///
/// # Safety
/// Both must be live nodes.
pub unsafe fn join<T>(left: *mut Node<T>, right: *mut Node<T>) {
    // SAFETY: the caller promises that both are live.
    unsafe {
        (*left).next = right;
        (*right).prev = left;
    }
}

/// Moves all the nodes of the ring `other` to right before `at`, in order. `other` is left empty.
///
/// # Safety
/// `other` must be the sentinel of one ring of live nodes, and `at` any node of another.
pub unsafe fn splice<T>(at: *mut Node<T>, other: *mut Node<T>) {
    todo!()
}

/// Moves `first` and all the nodes after it from the ring `sentinel` to the ring `empty`, in order.
///
/// # Safety
/// `first` must be a node of the ring `sentinel`, and not the sentinel itself. `empty` must be the
/// sentinel of an empty ring. All the nodes must be live.
pub unsafe fn split<T>(sentinel: *mut Node<T>, first: *mut Node<T>, empty: *mut Node<T>) {
    todo!()
}
