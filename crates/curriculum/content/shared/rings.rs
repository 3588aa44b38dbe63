//! Doubly linked rings with a sentinel, in the slots of an arena.

use harness::{Item, Random, Snapshot, Tag, cases, tags};

/// A slot of a ring: its element, its `prev` and its `next`.
pub type Slot = (Option<Tag>, usize, usize);

/// A ring in an arena. Slot 0 is its sentinel.
#[derive(Clone)]
pub struct Plan {
    /// The elements, in the ring's order.
    pub tags: Vec<Tag>,
    /// The slot of each, and then the sentinel's.
    pub handles: Vec<usize>,
    /// How many slots there are.
    pub count: usize,
}

impl Plan {
    /// Every small arena, and a few large ones.
    pub fn all(seed: u64) -> Vec<Plan> {
        let plan = |(count, order): (usize, Vec<usize>)| {
            let handles = order.iter().map(|slot| slot + 1).chain([0]).collect();
            Plan { tags: tags(order.len()), handles, count: count + 1 }
        };
        cases::linkings(seed).into_iter().map(plan).collect()
    }

    /// A ring of each length, with no free slots. It runs backwards through them.
    pub fn full(seed: u64) -> Vec<Plan> {
        cases::lengths(seed).into_iter().map(Plan::of_length).collect()
    }

    pub fn of_length(length: usize) -> Plan {
        Plan { tags: tags(length), handles: (0..=length).rev().collect(), count: length + 1 }
    }

    /// A ring with no free slots, in which no search of the slots finds a given node soon.
    pub fn scattered(tags: &[Tag]) -> Plan {
        let mut handles = Random::new(0).shuffled(&Vec::from_iter(1..=tags.len()));
        handles.push(0);
        Plan { tags: tags.to_vec(), count: handles.len(), handles }
    }

    /// A free slot still has old links, which mean nothing.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = vec![(None, 0, 0); self.count];
        for (place, (prev, own, next)) in neighbours(&self.handles).enumerate() {
            slots[own] = (self.tags.get(place).copied(), prev, next);
        }
        slots
    }

    pub fn free(&self) -> Vec<usize> {
        let slots = self.slots();
        (1..self.count).filter(|&slot| slots[slot].0.is_none()).collect()
    }
}

/// Each member of a ring, between the one before it and the one after it.
pub fn neighbours<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T, T)> {
    let count = ring.len();
    (0..count).map(move |at| (ring[(at + count - 1) % count], ring[at], ring[(at + 1) % count]))
}

/// Adds the slots of an arena, and the ring that starts at slot 0.
pub fn read<'a>(s: &mut Snapshot, slots: impl Iterator<Item = (Option<&'a Item>, usize, usize)>) {
    for (index, (element, prev, next)) in slots.enumerate() {
        let tag = element.map(Item::tag).or((index == 0).then(Tag::sentinel));
        s.linked_slot(tag, Some(next)).edges.push(("prev", Some(prev)));
    }
    s.list("", &0).ring().back("prev");
}
