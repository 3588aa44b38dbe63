//! Walking a ring from either end, or from both at once.

/// Its `next` is the first node, and its `prev` is the last. In an empty ring, both are itself.
pub const SENTINEL: usize = 0;

pub struct Node<T> {
    /// `None` in the sentinel, and in a free slot.
    pub element: Option<T>,
    pub prev: usize,
    pub next: usize,
}

pub struct Ring<T> {
    pub nodes: Vec<Node<T>>,
    pub free: Vec<usize>,
}

/// The elements that are still to come are those between `front` and `back`.
pub struct Iter<'a, T> {
    pub nodes: &'a [Node<T>],
    /// The node that `next` last returned. At the start, the sentinel.
    pub front: usize,
    /// The node that `next_back` last returned. At the start, the sentinel.
    pub back: usize,
}

impl<T> Ring<T> {
    pub fn iter(&self) -> Iter<'_, T> {
        Iter { nodes: &self.nodes, front: SENTINEL, back: SENTINEL }
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    /// The first element that neither end has returned yet.
    fn next(&mut self) -> Option<&'a T> {
        // BEGIN SOLUTION
        let next = self.nodes[self.front].next;
        if next == self.back {
            return None;
        }
        self.front = next;
        self.nodes[next].element.as_ref()
        // END SOLUTION
    }
}

impl<'a, T> DoubleEndedIterator for Iter<'a, T> {
    /// The last element that neither end has returned yet.
    fn next_back(&mut self) -> Option<&'a T> {
        // BEGIN SOLUTION
        let prev = self.nodes[self.back].prev;
        if prev == self.front {
            return None;
        }
        self.back = prev;
        self.nodes[prev].element.as_ref()
        // END SOLUTION
    }
}
