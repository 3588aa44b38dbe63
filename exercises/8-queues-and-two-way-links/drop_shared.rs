//! Dropping a long trail, part of which other trails may still be using.

use std::rc::Rc;

pub struct Node<T> {
    pub element: T,
    pub next: Option<Rc<Node<T>>>,
}

pub struct Trail<T> {
    pub head: Option<Rc<Node<T>>>,
}

impl<T> Drop for Trail<T> {
    /// Frees the nodes that only this trail leads to, without recursion.
    fn drop(&mut self) {
        // With nothing here, each node drops the next one: that is recursion.
    }
}
