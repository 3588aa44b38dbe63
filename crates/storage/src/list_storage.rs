//! Particles on a [`List`].
//!
//! ```text
//! before   [sentinel] → [a] → [rocket] → [b] → ∅
//! after    [sentinel] → [a] → [spark] → [spark] → [b] → ∅
//!                        ↑
//!                      prev
//! ```
//!
//! | | cost |
//! | --- | --- |
//! | birth, death | an allocation or a free; no other particle moves |
//! | pass | a pointer to follow per particle, and a cache miss too once the nodes have scattered |
//! | newborns | go right after their parent, so the pass comes to them next |

use sparklist_sim::{Fate, Particle, Step, Storage};

use crate::List;

/// One heap node per particle.
#[derive(Clone, Default)]
pub struct ListStorage {
    list: List<Particle>,
}

impl ListStorage {
    /// Calls `advance` once on every particle, newborns too, and carries out each fate.
    pub fn pass<'a>(&mut self, mut advance: impl FnMut(&mut Particle) -> Fate<'a>) {
        let mut cursor = self.list.cursor();
        while let Some(particle) = cursor.current() {
            match advance(particle) {
                Fate::Lives => cursor.move_next(),
                Fate::Fades => _ = cursor.remove(), // `prev` stays where it is
                Fate::Bursts(sparks) => {
                    sparks.for_each(|spark| cursor.insert_after(spark));
                    cursor.remove();
                }
            }
        }
    }
}

impl Storage for ListStorage {
    fn insert(&mut self, particle: Particle) {
        self.list.push_front(particle);
    }

    fn len(&self) -> usize {
        self.list.len()
    }

    fn step(&mut self, step: &Step) {
        self.pass(|particle| step.advance(particle));
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.list.iter().for_each(visit);
    }
}
