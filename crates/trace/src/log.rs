//! Watches a real pass, and writes down what it sees.

use std::any::Any;

use slotmap::{DefaultKey, Key, SlotMap};
use sparklist_sim::{Fate, Particle, Step, Storage};
use sparklist_storage::{ArenaStorage, ListStorage, PoolStorage, SlotMapStorage};

use crate::Tag;

/// A [`Fate`], remembered.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LoggedFate {
    Lives,
    Fades,
    /// Into this many children.
    Bursts(u16),
}

/// One call of [`Step::advance`].
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub tag: Tag,
    pub address: usize,
    /// The particle before the visit, and after it.
    pub found: Particle,
    pub left: Particle,
    pub outcome: LoggedFate,
}

/// One slot of a slot map.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot {
    pub holds: Option<Tag>,
    /// Odd while it holds a particle, and even while it is free.
    pub generation: u32,
}

/// Which storage made the pass.
pub(crate) enum Layout {
    List,
    Arena,
    Pool,
    SlotMap { before: Vec<Slot>, after: Vec<Slot> },
}

pub(crate) struct Log {
    pub layout: Layout,
    pub start: Vec<Particle>,
    pub visits: Vec<Visit>,
    /// The ids of every burst's children, in the order in which they were made.
    pub children: Vec<u64>,
}

impl Log {
    /// Makes the pass. There is no log, and no pass, unless [`is_traceable`] says so.
    pub(crate) fn of_pass(storage: &mut dyn Storage, step: &Step) -> Option<Self> {
        let mut start = Vec::with_capacity(storage.len());
        storage.for_each(&mut |particle| start.push(*particle));

        let (mut visits, mut children) = (Vec::with_capacity(start.len()), Vec::new());
        let watch = |particle: &mut Particle| {
            let (tag, found) = (Tag::from(&*particle), *particle);
            let fate = step.advance(particle);
            let outcome = match fate {
                Fate::Lives => LoggedFate::Lives,
                Fate::Fades => LoggedFate::Fades,
                Fate::Bursts(_) => {
                    let earlier = children.len();
                    children.extend(step.sparks(particle).map(|child| child.id));
                    LoggedFate::Bursts((children.len() - earlier) as u16)
                }
            };
            let address = std::ptr::from_mut(particle).addr();
            visits.push(Visit { tag, address, found, left: *particle, outcome });
            fate
        };

        let storage: &mut dyn Any = storage;
        let layout = if let Some(list) = storage.downcast_mut::<ListStorage>() {
            list.pass(watch);
            Layout::List
        } else if let Some(arena) = storage.downcast_mut::<ArenaStorage>() {
            arena.pass(watch);
            Layout::Arena
        } else if let Some(pool) = storage.downcast_mut::<PoolStorage>() {
            pool.pass(watch);
            Layout::Pool
        } else {
            let map = storage.downcast_mut::<SlotMapStorage>()?;
            let before = slots_of(map.slots());
            map.pass(watch);
            Layout::SlotMap { before, after: slots_of(map.slots()) }
        };
        Some(Self { layout, start, visits, children })
    }
}

/// An empty storage of each kind that can be watched.
pub(crate) fn traceable() -> [Box<dyn Storage>; 4] {
    [
        Box::new(ListStorage::default()),
        Box::new(ArenaStorage::default()),
        Box::new(PoolStorage::default()),
        Box::new(SlotMapStorage::default()),
    ]
}

/// Whether a storage's pass can be watched.
pub fn is_traceable(storage: &dyn Any) -> bool {
    is_linked(storage) || storage.is::<PoolStorage>() || storage.is::<SlotMapStorage>()
}

/// Whether a storage is one of the two linked lists.
pub fn is_linked(storage: &dyn Any) -> bool {
    storage.is::<ListStorage>() || storage.is::<ArenaStorage>()
}

/// A copy of a storage that can be watched, with everything in the same order and the same slots.
pub(crate) fn copy(storage: &dyn Any) -> Option<Box<dyn Storage>> {
    fn copy_as<S: Storage + Clone>(storage: &dyn Any) -> Option<Box<dyn Storage>> {
        Some(Box::new(storage.downcast_ref::<S>()?.clone()))
    }
    copy_as::<ListStorage>(storage)
        .or_else(|| copy_as::<ArenaStorage>(storage))
        .or_else(|| copy_as::<PoolStorage>(storage))
        .or_else(|| copy_as::<SlotMapStorage>(storage))
}

/// Every slot, free ones too, counted from the first that a particle can have.
fn slots_of(map: &SlotMap<DefaultKey, Particle>) -> Vec<Slot> {
    // A key is a generation above an index, and `slotmap` keeps index 0 for itself.
    let parts = |key: DefaultKey| {
        let bits = key.data().as_ffi();
        (bits as u32 as usize - 1, (bits >> 32) as u32)
    };
    let mut slots = Vec::new();
    let mut set = |index: usize, slot| {
        slots.resize(slots.len().max(index + 1), Slot::default());
        slots[index] = slot;
    };
    for (key, particle) in map {
        let (index, generation) = parts(key);
        set(index, Slot { holds: Some(particle.into()), generation });
    }
    // A free slot has no key to read. So fill a copy until it has to make a new slot.
    let mut copy = map.clone();
    while let (index, generation @ 2..) = parts(copy.insert(Particle::default())) {
        set(index, Slot { holds: None, generation: generation - 1 });
    }
    slots
}
