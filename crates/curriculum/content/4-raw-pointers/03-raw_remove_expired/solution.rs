//! C's loop, word for word. Here nobody but you checks that it is right.

pub struct Node<T> {
    pub element: T,
    /// Null in the last node. Every node came from `Box::into_raw`.
    pub next: *mut Node<T>,
}

/// Unlinks and frees every node after `sentinel` whose element has expired.
///
/// # Safety
/// `sentinel` must be the start of a list of live nodes, which nothing else is using.
pub unsafe fn remove_expired<T>(sentinel: *mut Node<T>, expired: impl Fn(&T) -> bool) {
    // BEGIN SOLUTION
    // SAFETY: `prev` is always a node that stays, and `current` is not used once it is freed.
    unsafe {
        let mut prev = sentinel;
        let mut current = (*prev).next;
        while !current.is_null() {
            let next = (*current).next;
            if expired(&(*current).element) {
                (*prev).next = next;
                drop(Box::from_raw(current));
            } else {
                prev = current;
            }
            current = next;
        }
    }
    // END SOLUTION
}
