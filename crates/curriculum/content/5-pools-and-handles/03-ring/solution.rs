//! A pool that recycles its oldest particle.

pub struct Ring<T> {
    /// There is at least one, and their number never changes. A particle that fades leaves `None`.
    pub slots: Vec<Option<T>>,
    /// The slot whose turn it is. Always less than `slots.len()`.
    pub next: usize,
}

impl<T> Ring<T> {
    /// Puts `element` in the slot whose turn it is, and returns what was there.
    pub fn insert(&mut self, element: T) -> Option<T> {
        // BEGIN SOLUTION
        let oldest = self.slots[self.next].replace(element);
        self.next = (self.next + 1) % self.slots.len();
        oldest
        // END SOLUTION
    }

    /// The elements, in the order in which they were inserted.
    pub fn oldest_first(&self) -> Vec<&T> {
        // BEGIN SOLUTION
        let mut elements = Vec::new();
        for offset in 0..self.slots.len() {
            if let Some(element) = &self.slots[(self.next + offset) % self.slots.len()] {
                elements.push(element);
            }
        }
        elements
        // END SOLUTION
    }
}
