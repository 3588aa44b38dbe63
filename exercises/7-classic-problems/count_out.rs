//! A list whose last node links back to its first.

pub struct Node<T> {
    pub element: T,
    /// The index of the next node. There always is one, though it may be this node itself.
    pub next: usize,
}

pub struct Circle<T> {
    /// A node that has been unlinked stays in its slot.
    pub nodes: Vec<Node<T>>,
    /// The last node, whose `next` is the first. `None` if the list is empty.
    pub last: Option<usize>,
}

impl<T> Circle<T> {
    /// Unlinks node number `count`, where the first is number 1, and returns its index. The node
    /// after it becomes the first. Returns `None` if the list is empty.
    ///
    /// `count` is at least 1. If it is more than the length, the counting goes round again.
    pub fn count_out(&mut self, count: usize) -> Option<usize> {
        todo!()
    }
}
