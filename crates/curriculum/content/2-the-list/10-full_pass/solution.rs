//! One step of the whole show.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    /// Always there. Its element is never looked at, and its `next` is the first real node.
    pub sentinel: Node<T>,
}

/// What becomes of a particle in one step.
pub enum Fate<T> {
    Lives,
    Fades,
    Bursts(Vec<T>),
}

impl<T> Node<T> {
    /// Puts `element` in a new node right after this one.
    pub fn insert_after(&mut self, element: T) {
        let rest = self.next.take();
        self.next = Some(Box::new(Node { element, next: rest }));
    }
}

impl<T> List<T> {
    /// Calls `advance` exactly once on every particle, those born in this pass too, and carries
    /// out each fate. A burst's sparks take their parent's place, in any order.
    pub fn pass(&mut self, mut advance: impl FnMut(&mut T) -> Fate<T>) {
        // BEGIN SOLUTION
        let mut prev = &mut self.sentinel;
        while let Some(mut node) = prev.next.take() {
            match advance(&mut node.element) {
                Fate::Lives => prev = prev.next.insert(node),
                Fate::Fades => prev.next = node.next,
                Fate::Bursts(sparks) => {
                    prev.next = node.next;
                    for spark in sparks {
                        prev.insert_after(spark);
                    }
                }
            }
        }
        // END SOLUTION
    }
}
