//! The learner's storage, made safe for a show to hold.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::{Mutex, PoisonError};
use std::thread;

use sparklist_sim::{Particle, Step, Storage};

use crate::NewStorage;
use crate::runner::time_limited;

/// Enough to drop, one call to a node, the longest list that fits under the cap on memory. The
/// system only lends the part that is used.
const DROP_STACK_BYTES: usize = 1 << 30;

/// Storages that a show has finished with. They are freed at the next step of another, so closing
/// the window runs none of the learner's code.
static DISCARDED: Mutex<Vec<ManuallyDrop<Box<dyn Storage>>>> = Mutex::new(Vec::new());

/// Where the number of particles comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    /// A walk over them all, which is true of a storage that loses or keeps the wrong ones.
    Counted,
    /// The adapter's own figure, which takes no time.
    Reported,
}

pub struct Yours {
    /// `None` only while it is being dropped.
    storage: Option<Box<dyn Storage>>,
    length: Length,
    /// The last count, if nothing has changed since.
    counted: Cell<Option<usize>>,
}

impl Yours {
    pub fn boxed(new: NewStorage, length: Length) -> Box<dyn Storage> {
        Box::new(Self { storage: Some(time_limited(new)), length, counted: Cell::new(None) })
    }

    fn read<R>(&self, call: impl FnOnce(&dyn Storage) -> R) -> R {
        time_limited(|| call(self.storage.as_deref().expect("it has not been dropped")))
    }

    fn change(&mut self, call: impl FnOnce(&mut dyn Storage)) {
        self.counted.set(None);
        time_limited(|| call(self.storage.as_deref_mut().expect("it has not been dropped")));
    }
}

impl Storage for Yours {
    fn insert(&mut self, particle: Particle) {
        self.change(|storage| storage.insert(particle));
    }

    fn len(&self) -> usize {
        if self.length == Length::Reported {
            return self.read(|storage| storage.len());
        }
        let count = self.counted.get().unwrap_or_else(|| {
            let mut count = 0;
            self.for_each(&mut |_| count += 1);
            count
        });
        self.counted.set(Some(count));
        count
    }

    fn step(&mut self, step: &Step) {
        if self.length == Length::Counted {
            free_discarded();
        }
        self.change(|storage| storage.step(step));
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.read(|storage| storage.for_each(visit));
    }
}

impl Drop for Yours {
    fn drop(&mut self) {
        let mut discarded = DISCARDED.lock().unwrap_or_else(PoisonError::into_inner);
        discarded.extend(self.storage.take().map(ManuallyDrop::new));
    }
}

/// Most exercises don't ask for a `Drop`, and the one that Rust writes for a list recurses. So this
/// is done on a thread with a very large stack. If there can't be one, the memory stays in use.
fn free_discarded() {
    let discarded = std::mem::take(&mut *DISCARDED.lock().unwrap_or_else(PoisonError::into_inner));
    for storage in discarded {
        let free = move || drop(ManuallyDrop::into_inner(storage));
        if let Ok(thread) = thread::Builder::new().stack_size(DROP_STACK_BYTES).spawn(free) {
            _ = time_limited(|| thread.join());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::Relaxed;

    use sparklist_sim::{Scene, Show};

    use super::*;
    use crate::Adapter;

    #[test]
    fn the_length_is_what_the_storage_really_holds() {
        let keeps_only_the_last: NewStorage = || {
            Adapter::boxed(
                None,
                |kept, particle| *kept = Some(particle),
                |_, _| {},
                |kept, visit| kept.iter().for_each(visit),
            )
        };
        let mut storage = Yours::boxed(keeps_only_the_last, Length::Counted);
        assert_eq!(storage.len(), 0);
        (0..5).for_each(|_| storage.insert(Particle::default()));
        assert_eq!(storage.len(), 1);
    }

    #[test]
    fn a_long_list_with_a_recursive_drop_is_freed_at_the_next_step() {
        static FREED: AtomicBool = AtomicBool::new(false);
        struct Node(Option<Box<Node>>);
        impl Drop for Node {
            fn drop(&mut self) {
                FREED.fetch_or(self.0.is_none(), Relaxed);
            }
        }
        let long_list: NewStorage = || {
            let list = (0..500_000).fold(None, |rest, _| Some(Box::new(Node(rest))));
            Adapter::boxed(list, |_, _| {}, |_, _| {}, |_, _| {})
        };
        drop(Yours::boxed(long_list, Length::Counted));
        assert!(!FREED.load(Relaxed));
        let next = Yours::boxed(long_list, Length::Counted);
        Show::new(Scene::built_in("lab").unwrap(), 0, next).step();
        assert!(FREED.load(Relaxed));
    }
}
