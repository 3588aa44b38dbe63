//! Every link turns round, and every node stays where it is in memory.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Reverses the order of the nodes.
    pub fn reverse(&mut self) {
        // BEGIN SOLUTION
        let mut rest = self.head.take();
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = self.head.take();
            self.head = Some(node);
        }
        // END SOLUTION
    }
}
