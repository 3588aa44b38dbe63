//! An iterator is a walk that stops after each node, and remembers where it was.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

pub struct IterMut<'a, T> {
    /// The node whose element is lent next.
    pub next: Option<&'a mut Node<T>>,
}

impl<T> List<T> {
    /// Lends every element, from the front to the back.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        // BEGIN SOLUTION
        IterMut { next: self.head.as_deref_mut() }
        // END SOLUTION
    }
}

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    fn next(&mut self) -> Option<&'a mut T> {
        // BEGIN SOLUTION
        let node = self.next.take()?;
        self.next = node.next.as_deref_mut();
        Some(&mut node.element)
        // END SOLUTION
    }
}
