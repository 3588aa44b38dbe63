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
        // BEGIN SOLUTION
        let prev = self.tail.as_ref().map(Rc::downgrade);
        let node = Rc::new(RefCell::new(Node { element, next: None, prev }));
        match &self.tail {
            Some(last) => last.borrow_mut().next = Some(Rc::clone(&node)),
            None => self.head = Some(Rc::clone(&node)),
        }
        self.tail = Some(Rc::clone(&node));
        node
        // END SOLUTION
    }

    /// Takes `node`, which is in this list, out of it in O(1). Its own two links become `None`.
    pub fn unlink(&mut self, node: &Shared<T>) {
        // BEGIN SOLUTION
        let prev = node.borrow_mut().prev.take();
        let next = node.borrow_mut().next.take();
        let before = prev.as_ref().and_then(Weak::upgrade);
        match &next {
            Some(after) => after.borrow_mut().prev = prev,
            None => self.tail = before.clone(),
        }
        match before {
            Some(before) => before.borrow_mut().next = next,
            None => self.head = next,
        }
        // END SOLUTION
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        while let Some(node) = self.head.take() {
            self.head = node.borrow_mut().next.take();
        }
    }
}
