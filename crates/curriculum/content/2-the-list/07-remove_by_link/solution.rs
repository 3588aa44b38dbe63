//! The other cure for the first node: point at the link, not at the node that holds it.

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
        let mut link = &mut self.head;
        while let Some(node) = link.take() {
            if expired(&node.element) {
                *link = node.next;
            } else {
                link = &mut link.insert(node).next;
            }
        }
        // END SOLUTION
    }
}
