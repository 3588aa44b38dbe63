//! Rockets wait in order of their fuses, so the next to burst is always at the front.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Inserts `element` into a sorted list, after all the elements that are equal to it.
    /// `is_less(a, b)` says whether `a` must come before `b`.
    pub fn insert_sorted(&mut self, element: T, is_less: impl Fn(&T, &T) -> bool) {
        // BEGIN SOLUTION
        let mut link = &mut self.head;
        while let Some(node) = link.take_if(|node| !is_less(&element, &node.element)) {
            link = &mut link.insert(node).next;
        }
        let rest = link.take();
        *link = Some(Box::new(Node { element, next: rest }));
        // END SOLUTION
    }
}
