//! A list has no indices, so reaching one takes a walk.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// The element at `index`, counting from 0, or `None` if the list is too short.
    pub fn nth(&self, index: usize) -> Option<&T> {
        todo!()
    }
}
