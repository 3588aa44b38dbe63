//! An intrusive list: the links are inside the particle, so one particle can be on two lists.

/// The list of every particle in the sky.
pub const ALL: usize = 0;
/// The list of only the rockets. Every rocket is on `ALL` too.
pub const ROCKETS: usize = 1;

/// The slot that is the sentinel of both rings.
pub const SENTINEL: usize = 0;

/// A particle's place on one list. If it is not on that list, both are its own slot.
#[derive(Clone, Copy)]
pub struct Links {
    pub prev: usize,
    pub next: usize,
}

pub struct Particle<T> {
    pub element: T,
    /// `links[ALL]` and `links[ROCKETS]`.
    pub links: [Links; 2],
}

pub struct Sky<T> {
    pub slots: Vec<Particle<T>>,
}

impl<T> Sky<T> {
    /// Puts the particle in `slot`, which is not on `list`, at the back of `list`.
    pub fn push_back(&mut self, list: usize, slot: usize) {
        let last = self.slots[SENTINEL].links[list].prev;
        self.slots[slot].links[list] = Links { prev: last, next: SENTINEL };
        self.slots[last].links[list].next = slot;
        self.slots[SENTINEL].links[list].prev = slot;
    }

    /// Takes the particle in `slot` off `list`, and links it to itself there. If it isn't on
    /// that list, nothing changes.
    pub fn unlink(&mut self, list: usize, slot: usize) {
        // BEGIN SOLUTION
        let Links { prev, next } = self.slots[slot].links[list];
        self.slots[prev].links[list].next = next;
        self.slots[next].links[list].prev = prev;
        self.slots[slot].links[list] = Links { prev: slot, next: slot };
        // END SOLUTION
    }

    /// Calls `is_hit` once on each rocket, in the order of `ROCKETS`, and on nothing else. Takes
    /// each rocket that is hit off both lists.
    pub fn put_out(&mut self, mut is_hit: impl FnMut(&T) -> bool) {
        // BEGIN SOLUTION
        let mut slot = self.slots[SENTINEL].links[ROCKETS].next;
        while slot != SENTINEL {
            let next = self.slots[slot].links[ROCKETS].next;
            if is_hit(&self.slots[slot].element) {
                self.unlink(ROCKETS, slot);
                self.unlink(ALL, slot);
            }
            slot = next;
        }
        // END SOLUTION
    }
}
