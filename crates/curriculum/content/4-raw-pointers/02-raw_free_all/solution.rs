//! A raw pointer frees nothing when it goes away. Every node has to be handed back.

pub struct Node<T> {
    pub element: T,
    /// Null in the last node. Every node came from `Box::into_raw`.
    pub next: *mut Node<T>,
}

/// Frees `first` and every node after it, and drops their elements.
///
/// # Safety
/// `first` must be null or the start of a list of live nodes, which nothing uses afterwards.
pub unsafe fn free_all<T>(first: *mut Node<T>) {
    // BEGIN SOLUTION
    let mut node = first;
    while !node.is_null() {
        // SAFETY: `node` is live until the box is dropped, and is not used after that.
        unsafe {
            let next = (*node).next;
            drop(Box::from_raw(node));
            node = next;
        }
    }
    // END SOLUTION
}
