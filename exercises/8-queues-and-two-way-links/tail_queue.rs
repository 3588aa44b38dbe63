//! A queue: launches join at the back, and leave from the front.

pub struct Node<T> {
    pub element: T,
    /// Null in the last node. Every node came from `Box::into_raw`.
    pub next: *mut Node<T>,
}

pub struct Queue<T> {
    /// The first node, or null if the queue is empty.
    pub head: *mut Node<T>,
    /// The last node, or null if the queue is empty.
    pub tail: *mut Node<T>,
}

impl<T> Queue<T> {
    /// Adds `element` at the back, in O(1): without walking the list.
    pub fn push_back(&mut self, element: T) {
        todo!()
    }

    /// Frees the first node, and returns its element.
    pub fn pop_front(&mut self) -> Option<T> {
        todo!()
    }
}

impl<T> Drop for Queue<T> {
    fn drop(&mut self) {
        while self.pop_front().is_some() {}
    }
}
