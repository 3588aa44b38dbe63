//! A doubly linked list in safe Rust, with its borrows checked while it runs.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

pub type Shared<T> = Rc<RefCell<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Option<Shared<T>>,
    pub prev: Option<Weak<RefCell<Node<T>>>>,
}

/// In an empty list, both are `None`.
pub struct List<T> {
    pub head: Option<Shared<T>>,
    pub tail: Option<Shared<T>>,
}

impl<T> List<T> {
    /// Puts `element` in a new last node, and returns that node.
    pub fn push_back(&mut self, element: T) -> Shared<T> {
        todo!()
    }

    /// Takes `node`, which is in this list, out of it in O(1). Its own two links become `None`.
    pub fn unlink(&mut self, node: &Shared<T>) {
        todo!()
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        while let Some(node) = self.head.take() {
            self.head = node.borrow_mut().next.take();
        }
    }
}
