//! Two lists become one, and no element moves.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> Node<T> {
    /// Puts all of `other`, in order, between this node and whatever followed it.
    pub fn splice_after(&mut self, other: List<T>) {
        // BEGIN SOLUTION
        let rest = self.next.take();
        self.next = other.head;
        let mut end = &mut self.next;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = rest;
        // END SOLUTION
    }
}
