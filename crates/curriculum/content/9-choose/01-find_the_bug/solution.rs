//! Tonight's launches, in a ring whose order can be changed. It nearly works.

/// Its `next` is the first node, and its `prev` is the last.
pub const SENTINEL: usize = 0;

pub struct Node<T> {
    /// `None` in the sentinel.
    pub element: Option<T>,
    pub prev: usize,
    pub next: usize,
}

/// The index of a node is its handle, so an element must stay in its slot. No method is given the
/// sentinel's index.
pub struct Ring<T> {
    pub nodes: Vec<Node<T>>,
}

impl<T> Ring<T> {
    /// Makes the node at `one` the first. The others keep their order.
    pub fn move_to_front(&mut self, one: usize) {
        self.unlink(one);
        self.link_after(SENTINEL, one);
    }

    /// Exchanges the places of the nodes at `one` and `two`, which may be the same node.
    pub fn swap(&mut self, one: usize, two: usize) {
        if one == two {
            return;
        }
        let (before_one, before_two) = (self.nodes[one].prev, self.nodes[two].prev);
        // BEGIN SOLUTION
        // STARTER: self.unlink(one);
        // STARTER: self.link_after(before_two, one);
        // STARTER: self.unlink(two);
        // STARTER: self.link_after(before_one, two);
        // A node can't be linked in after itself. Neighbours are exchanged by moving only one.
        if before_two != one {
            self.unlink(one);
            self.link_after(before_two, one);
        }
        if before_one != two {
            self.unlink(two);
            self.link_after(before_one, two);
        }
        // END SOLUTION
    }

    /// Turns the order round.
    pub fn reverse(&mut self) {
        for node in &mut self.nodes {
            std::mem::swap(&mut node.prev, &mut node.next);
        }
    }

    fn unlink(&mut self, node: usize) {
        let Node { prev, next, .. } = self.nodes[node];
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;
    }

    fn link_after(&mut self, prev: usize, node: usize) {
        let next = self.nodes[prev].next;
        self.nodes[node].prev = prev;
        self.nodes[node].next = next;
        self.nodes[prev].next = node;
        self.nodes[next].prev = node;
    }
}
