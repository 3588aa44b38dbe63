//! A slot map: keys that know when they are stale.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub index: usize,
    pub generation: u64,
}

pub struct Slot<T> {
    /// Different for each element that the slot ever holds.
    pub generation: u64,
    pub element: Option<T>,
}

/// It starts with no slots.
pub struct SlotMap<T> {
    pub slots: Vec<Slot<T>>,
    /// The index of every empty slot, once.
    pub free: Vec<usize>,
}

impl<T> SlotMap<T> {
    /// Puts `element` in an empty slot or, if there is none, in a new one.
    pub fn insert(&mut self, element: T) -> Key {
        // BEGIN SOLUTION
        let index = self.free.pop().unwrap_or(self.slots.len());
        if index == self.slots.len() {
            self.slots.push(Slot { generation: 0, element: None });
        }
        let slot = &mut self.slots[index];
        slot.element = Some(element);
        Key { index, generation: slot.generation }
        // END SOLUTION
    }

    /// The element that the key was made for, unless it has been removed.
    pub fn get(&self, key: Key) -> Option<&T> {
        // BEGIN SOLUTION
        let slot = self.slots.get(key.index)?;
        if slot.generation == key.generation { slot.element.as_ref() } else { None }
        // END SOLUTION
    }

    /// The same, to be changed.
    pub fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        // BEGIN SOLUTION
        let slot = self.slots.get_mut(key.index)?;
        if slot.generation == key.generation { slot.element.as_mut() } else { None }
        // END SOLUTION
    }

    /// Takes that element out. With a stale key, nothing changes.
    pub fn remove(&mut self, key: Key) -> Option<T> {
        // BEGIN SOLUTION
        let slot = self.slots.get_mut(key.index)?;
        if slot.generation != key.generation {
            return None;
        }
        let element = slot.element.take()?;
        slot.generation += 1;
        self.free.push(key.index);
        Some(element)
        // END SOLUTION
    }
}
