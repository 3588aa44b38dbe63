//! A doubly linked list. Its links are right, but it never gives its memory back.

use std::cell::RefCell;
use std::rc::Rc;

pub type Shared<T> = Rc<RefCell<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Option<Shared<T>>,
    /// The node before this one. `None` in the first node.
    // BEGIN SOLUTION
    // STARTER: pub prev: Option<Shared<T>>,
    pub prev: Option<std::rc::Weak<RefCell<Node<T>>>>,
    // END SOLUTION
}

pub struct List<T> {
    pub head: Option<Shared<T>>,
}

impl<T> List<T> {
    /// Puts `element` in a new first node.
    pub fn push_front(&mut self, element: T) {
        let node = Rc::new(RefCell::new(Node { element, next: None, prev: None }));
        if let Some(old_first) = self.head.take() {
            // BEGIN SOLUTION
            // STARTER: old_first.borrow_mut().prev = Some(Rc::clone(&node));
            old_first.borrow_mut().prev = Some(Rc::downgrade(&node));
            // END SOLUTION
            node.borrow_mut().next = Some(old_first);
        }
        self.head = Some(node);
    }
}

impl<T> Node<T> {
    /// The node before this one, if there is one.
    pub fn before(&self) -> Option<Shared<T>> {
        // BEGIN SOLUTION
        // STARTER: self.prev.clone()
        self.prev.as_ref()?.upgrade()
        // END SOLUTION
    }
}
