//! A node is removed from the node before it, because that is where the link to it is.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

impl<T> Node<T> {
    /// If there is a node after this one and it has expired, removes it and returns its element.
    /// Otherwise leaves the list as it was, and returns `None`.
    pub fn remove_after_if(&mut self, expired: impl Fn(&T) -> bool) -> Option<T> {
        // BEGIN SOLUTION
        let node = self.next.take()?;
        if expired(&node.element) {
            self.next = node.next;
            Some(node.element)
        } else {
            self.next = Some(node);
            None
        }
        // END SOLUTION
    }
}
