//! A linked list whose nodes live in one `Vec`.

/// The index of the sentinel. It is always there, and its element is never looked at.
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

/// What becomes of a particle in one step.
pub enum Fate<T> {
    Lives,
    Fades,
    Bursts(Vec<T>),
}

impl<T> Arena<T> {
    /// The arena's `Box::new`: finds a slot for the node, and returns its index.
    pub fn place(&mut self, node: Node<T>) -> usize {
        let Some(index) = self.free.pop() else {
            self.nodes.push(node);
            return self.nodes.len() - 1;
        };
        self.nodes[index] = node;
        index
    }

    /// Links `element` in right after the node at `prev`, in the slot that `place` finds.
    pub fn insert_after(&mut self, prev: usize, element: T) {
        // BEGIN SOLUTION
        let next = self.nodes[prev].next;
        let index = self.place(Node { element, next });
        self.nodes[prev].next = Some(index);
        // END SOLUTION
    }

    /// Unlinks the node after the one at `prev`, if there is one, and frees its slot.
    pub fn remove_after(&mut self, prev: usize) {
        // BEGIN SOLUTION
        let Some(gone) = self.nodes[prev].next else { return };
        self.nodes[prev].next = self.nodes[gone].next;
        self.free.push(gone);
        // END SOLUTION
    }

    /// Calls `advance` exactly once on every particle, those born in this pass too, and carries
    /// out each fate. A burst's sparks take their parent's place in the list, in any order. A
    /// particle that lives keeps its slot.
    pub fn pass(&mut self, mut advance: impl FnMut(&mut T) -> Fate<T>) {
        // BEGIN SOLUTION
        let mut prev = SENTINEL;
        while let Some(current) = self.nodes[prev].next {
            match advance(&mut self.nodes[current].element) {
                Fate::Lives => prev = current,
                Fate::Fades => self.remove_after(prev),
                Fate::Bursts(sparks) => {
                    self.remove_after(prev);
                    for spark in sparks {
                        self.insert_after(prev, spark);
                    }
                }
            }
        }
        // END SOLUTION
    }
}
