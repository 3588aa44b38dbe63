//! Puts an arena's nodes back in list order.

/// How often `play` and `bench` call `re_lay`. Once yours passes, try other numbers.
pub const STEPS_BETWEEN_RE_LAYS: usize = 16;

/// The index of the sentinel, which is always there.
pub const SENTINEL: usize = 0;

pub struct Node<T> {
    pub element: T,
    /// The index of the next node.
    pub next: Option<usize>,
}

pub struct Arena<T> {
    pub nodes: Vec<Node<T>>,
    /// The slots that are not in the list, each once. Their old nodes wait to be overwritten.
    pub free: Vec<usize>,
}

impl<T: Copy> Arena<T> {
    /// Leaves the same list, with the sentinel in slot 0, the first node in slot 1, and so on.
    /// There are no other slots afterwards.
    pub fn re_lay(&mut self) {
        // BEGIN SOLUTION
        let mut laid = Vec::with_capacity(self.nodes.len());
        let mut link = Some(SENTINEL);
        while let Some(index) = link {
            let node = &self.nodes[index];
            let next = node.next.map(|_| laid.len() + 1);
            laid.push(Node { element: node.element, next });
            link = node.next;
        }
        self.nodes = laid;
        self.free.clear();
        // END SOLUTION
    }
}
