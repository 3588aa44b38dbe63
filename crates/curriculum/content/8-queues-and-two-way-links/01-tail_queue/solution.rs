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
        // BEGIN SOLUTION
        let node = Box::into_raw(Box::new(Node { element, next: std::ptr::null_mut() }));
        if self.tail.is_null() {
            self.head = node;
        } else {
            // SAFETY: a `tail` that isn't null points to the last node, which is live.
            unsafe { (*self.tail).next = node };
        }
        self.tail = node;
        // END SOLUTION
    }

    /// Frees the first node, and returns its element.
    pub fn pop_front(&mut self) -> Option<T> {
        // BEGIN SOLUTION
        if self.head.is_null() {
            return None;
        }
        // SAFETY: the first node is live, and the lines below remove every pointer to it.
        let node = unsafe { Box::from_raw(self.head) };
        self.head = node.next;
        if self.head.is_null() {
            self.tail = std::ptr::null_mut();
        }
        Some(node.element)
        // END SOLUTION
    }
}

impl<T> Drop for Queue<T> {
    fn drop(&mut self) {
        while self.pop_front().is_some() {}
    }
}
