//! The drop that Rust writes for a list calls itself once for each node.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> Drop for List<T> {
    /// Frees every node. Whatever is still in `self.head` afterwards, Rust drops in its own way.
    fn drop(&mut self) {
        // BEGIN SOLUTION
        // STARTER: // Your loop goes here.
        let mut rest = self.head.take();
        while let Some(mut node) = rest {
            rest = node.next.take();
        }
        // END SOLUTION
    }
}
