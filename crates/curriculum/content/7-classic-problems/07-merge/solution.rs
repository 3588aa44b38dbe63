//! Two sorted lists become one, in a single walk.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Moves the nodes of `other` into this list. Both are sorted, and so is the result.
    /// Among equal elements, those of `self` come first.
    pub fn merge(&mut self, other: List<T>, is_less: impl Fn(&T, &T) -> bool) {
        // BEGIN SOLUTION
        let (mut left, mut right) = (self.head.take(), other.head);
        let mut tail = &mut self.head;
        while let (Some(a), Some(b)) = (&left, &right) {
            let from = if is_less(&b.element, &a.element) { &mut right } else { &mut left };
            let mut node = from.take().unwrap();
            *from = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        *tail = left.or(right);
        // END SOLUTION
    }
}
