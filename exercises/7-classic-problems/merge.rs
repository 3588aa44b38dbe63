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
        todo!()
    }
}
