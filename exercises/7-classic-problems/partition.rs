//! One list is divided into two, and the two are joined.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Moves the nodes for which `goes_first` is true to the front. Both groups keep their order.
    pub fn partition(&mut self, goes_first: impl Fn(&T) -> bool) {
        todo!()
    }
}
