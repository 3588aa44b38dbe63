//! A list has no indices. The only way to a node is through all the nodes before it.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Calls `visit` on every element, from the front to the back.
    pub fn for_each(&self, mut visit: impl FnMut(&T)) {
        // BEGIN SOLUTION
        let mut link = &self.head;
        while let Some(node) = link {
            visit(&node.element);
            link = &node.next;
        }
        // END SOLUTION
    }

    /// How many elements there are.
    pub fn count(&self) -> usize {
        // BEGIN SOLUTION
        let mut count = 0;
        self.for_each(|_| count += 1);
        count
        // END SOLUTION
    }
}
