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
        todo!()
    }

    /// A trail of all but the first element. The rest of an empty trail is empty.
    pub fn rest(&self) -> Trail<T> {
        todo!()
    }

    /// The first element, if there is one.
    pub fn first(&self) -> Option<&T> {
        todo!()
    }
}
