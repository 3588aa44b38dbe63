//! The front of a list is the cheap end: nothing has to be walked past or moved.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Puts `element` in a new node at the front.
    pub fn push(&mut self, element: T) {
        // BEGIN SOLUTION
        let rest = self.head.take();
        self.head = Some(Box::new(Node { element, next: rest }));
        // END SOLUTION
    }

    /// Removes the first node and returns its element, or `None` if the list is empty.
    pub fn pop(&mut self) -> Option<T> {
        // BEGIN SOLUTION
        let first = self.head.take()?;
        self.head = first.next;
        Some(first.element)
        // END SOLUTION
    }
}
