//! The simplest pool: all the memory is there from the start.

pub struct Slot<T> {
    pub active: bool,
    /// Means nothing unless the slot is active.
    pub element: T,
}

pub struct Pool<T> {
    /// Its length never changes.
    pub slots: Vec<Slot<T>>,
}

impl<T> Pool<T> {
    /// Puts `element` in the first inactive slot and returns its index, or `None` if all are active.
    pub fn insert(&mut self, element: T) -> Option<usize> {
        // BEGIN SOLUTION
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if !slot.active {
                *slot = Slot { active: true, element };
                return Some(index);
            }
        }
        None
        // END SOLUTION
    }

    /// Makes the slot at `index` inactive, if it isn't already.
    pub fn remove(&mut self, index: usize) {
        // BEGIN SOLUTION
        self.slots[index].active = false;
        // END SOLUTION
    }
}
