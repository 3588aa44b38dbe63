//! With a sentinel in front, the first node is like any other.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    /// Always there. Its element is never looked at, and its `next` is the first real node.
    pub sentinel: Node<T>,
}

impl<T> List<T> {
    /// Removes every node whose element has expired. The others keep their order and their nodes.
    pub fn remove_expired(&mut self, expired: impl Fn(&T) -> bool) {
        // BEGIN SOLUTION
        let mut prev = &mut self.sentinel;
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
