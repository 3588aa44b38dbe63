//! `reverse`, on one part of a list at a time.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Reverses each group of `size` nodes. A shorter group at the end keeps its order.
    /// `size` is at least 1.
    pub fn reverse_groups(&mut self, size: usize) {
        todo!()
    }
}

/// Whether `link` leads to `count` nodes or more. It looks at no more than that many.
pub fn has_at_least<T>(mut link: &Link<T>, count: usize) -> bool {
    for _ in 0..count {
        let Some(node) = link else { return false };
        link = &node.next;
    }
    true
}
