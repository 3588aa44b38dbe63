//! Removal as C does it, with a pointer to the node before the one being looked at.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Removes every node whose element has expired. The others keep their order and their nodes.
    pub fn remove_expired(&mut self, expired: impl Fn(&T) -> bool) {
        // BEGIN SOLUTION
        while let Some(first) = self.head.take_if(|first| expired(&first.element)) {
            self.head = first.next;
        }
        let Some(mut prev) = self.head.as_deref_mut() else { return };
        while let Some(node) = prev.next.take() {
            if expired(&node.element) {
                prev.next = node.next; // `prev` stays where it is
            } else {
                prev = prev.next.insert(node);
            }
        }
        // END SOLUTION
    }
}
