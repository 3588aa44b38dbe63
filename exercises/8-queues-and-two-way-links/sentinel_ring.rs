//! A doubly linked ring in an arena. The index of a node is its handle.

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
    /// The slots that are not in the ring, each once.
    pub free: Vec<usize>,
}

impl<T> Ring<T> {
    /// Finds a slot for the node, and returns its index. It changes no links.
    pub fn place(&mut self, node: Node<T>) -> usize {
        let Some(index) = self.free.pop() else {
            self.nodes.push(node);
            return self.nodes.len() - 1;
        };
        self.nodes[index] = node;
        index
    }

    /// Links `element` in right before the node at `at`, in the slot that `place` finds.
    /// Returns that slot, which is its handle.
    pub fn insert_before(&mut self, at: usize, element: T) -> usize {
        todo!()
    }

    /// Unlinks the node at `handle`, frees its slot and returns its element. If the slot has no
    /// element, because it is the sentinel or is already free, nothing changes.
    pub fn remove(&mut self, handle: usize) -> Option<T> {
        todo!()
    }
}
