//! A pool whose free slots are a linked list.

pub enum Slot<T> {
    Used(T),
    Free { next: Option<usize> },
}

pub struct Pool<T> {
    pub slots: Vec<Slot<T>>,
    /// The head of the free list. Every free slot is on that list, once.
    pub first_free: Option<usize>,
}

impl<T> Pool<T> {
    /// Puts `element` in the slot at the head of the free list or, if there is none, in a new slot
    /// at the end. Returns its index.
    pub fn insert(&mut self, element: T) -> usize {
        // BEGIN SOLUTION
        let Some(index) = self.first_free else {
            self.slots.push(Slot::Used(element));
            return self.slots.len() - 1;
        };
        if let Slot::Free { next } = self.slots[index] {
            self.first_free = next;
        }
        self.slots[index] = Slot::Used(element);
        index
        // END SOLUTION
    }

    /// Takes the element out of the slot at `index`, which becomes the head of the free list. If
    /// the slot is free already, nothing changes.
    pub fn remove(&mut self, index: usize) -> Option<T> {
        // BEGIN SOLUTION
        if let Slot::Free { .. } = self.slots[index] {
            return None;
        }
        let free = Slot::Free { next: self.first_free };
        self.first_free = Some(index);
        match std::mem::replace(&mut self.slots[index], free) {
            Slot::Used(element) => Some(element),
            Slot::Free { .. } => None,
        }
        // END SOLUTION
    }
}
