//! Inserting in the middle costs one allocation and two links, however long the list.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

impl<T> Node<T> {
    /// Puts `element` in a new node right after this one.
    pub fn insert_after(&mut self, element: T) {
        // BEGIN SOLUTION
        let rest = self.next.take();
        self.next = Some(Box::new(Node { element, next: rest }));
        // END SOLUTION
    }
}
