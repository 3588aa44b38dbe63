//! A persistent list: the trail behind a particle, with its newest point first.

use std::rc::Rc;

pub struct Node<T> {
    pub element: T,
    pub next: Option<Rc<Node<T>>>,
}

/// A trail never changes. Each operation makes a new trail, which shares nodes with the old one.
pub struct Trail<T> {
    pub head: Option<Rc<Node<T>>>,
}

impl<T> Trail<T> {
    /// A trail of `element` and then all of this one. It makes one new node.
    pub fn prepend(&self, element: T) -> Trail<T> {
        // BEGIN SOLUTION
        let node = Node { element, next: self.head.clone() };
        Trail { head: Some(Rc::new(node)) }
        // END SOLUTION
    }

    /// A trail of all but the first element. The rest of an empty trail is empty.
    pub fn rest(&self) -> Trail<T> {
        // BEGIN SOLUTION
        Trail { head: self.head.as_ref().and_then(|node| node.next.clone()) }
        // END SOLUTION
    }

    /// The first element, if there is one.
    pub fn first(&self) -> Option<&T> {
        // BEGIN SOLUTION
        self.head.as_ref().map(|node| &node.element)
        // END SOLUTION
    }
}
