//! A flower's fragments lie round a circle, and stay in that order in the list.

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
    /// Removes the node right after this one, and returns its element.
    pub fn remove_after(&mut self) -> Option<T> {
        let gone = self.next.take()?;
        self.next = gone.next;
        Some(gone.element)
    }

    /// Replaces the node after this one, which exists, with one node for each child, in order.
    pub fn replace_next(&mut self, children: impl Iterator<Item = T>) {
        // BEGIN SOLUTION
        self.remove_after();
        let mut last = self;
        for element in children {
            let rest = last.next.take();
            last = last.next.insert(Box::new(Node { element, next: rest }));
        }
        // END SOLUTION
    }
}

impl<T> List<T> {
    /// The pass knows nothing of flowers: a child that bursts is just the next node.
    pub fn pass(&mut self, mut advance: impl FnMut(&mut T) -> Fate<T>) {
        let mut prev = &mut self.sentinel;
        while let Some(node) = &mut prev.next {
            match advance(&mut node.element) {
                Fate::Lives => prev = prev.next.as_mut().unwrap(),
                Fate::Fades => _ = prev.remove_after(),
                Fate::Bursts(children) => prev.replace_next(children.into_iter()),
            }
        }
    }
}
