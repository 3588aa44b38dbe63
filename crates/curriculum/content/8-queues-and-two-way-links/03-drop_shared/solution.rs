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
        // BEGIN SOLUTION
        // STARTER: // With nothing here, each node drops the next one: that is recursion.
        let mut link = self.head.take();
        while let Some(node) = link.and_then(Rc::into_inner) {
            link = node.next;
        }
        // END SOLUTION
    }
}
