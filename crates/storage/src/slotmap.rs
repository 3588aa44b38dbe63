//! Particles in a slot map: a `Vec` of slots, each with a generation.
//!
//! ```text
//! before   [a gen 1][gone gen 1][b gen 3][free]
//! after    [a gen 1][free      ][b gen 3][free]     a key to `gone` now finds nothing
//! ```
//!
//! | | cost |
//! | --- | --- |
//! | birth, death | a slot is taken from, or put on, a free list; no other particle moves |
//! | pass | a sweep over every slot, free ones too, so it follows the peak count |
//! | newborns | wait in a buffer, as `retain` can't insert, and take their first step from there |

use slotmap::{DefaultKey, SlotMap};
use sparklist_sim::{Fate, Particle, Step, Storage};

/// Slots that keep their place, reached by keys that notice when a slot has been reused.
#[derive(Clone, Default)]
pub struct SlotMapStorage {
    particles: SlotMap<DefaultKey, Particle>,
    /// Empty between passes.
    newborns: Vec<Particle>,
}

impl SlotMapStorage {
    /// Calls `advance` once on every particle, newborns too, and carries out each fate.
    pub fn pass<'a>(&mut self, mut advance: impl FnMut(&mut Particle) -> Fate<'a>) {
        self.particles.retain(|_, particle| survives(advance(particle), &mut self.newborns));
        while let Some(mut newborn) = self.newborns.pop() {
            if survives(advance(&mut newborn), &mut self.newborns) {
                self.particles.insert(newborn);
            }
        }
    }

    /// The slots, with their keys.
    pub fn slots(&self) -> &SlotMap<DefaultKey, Particle> {
        &self.particles
    }
}

/// Whether a particle with this fate stays. Its children, if any, join `newborns`.
#[inline]
fn survives(fate: Fate, newborns: &mut Vec<Particle>) -> bool {
    match fate {
        Fate::Lives => true,
        Fate::Fades => false,
        Fate::Bursts(sparks) => {
            sparks.for_each(|spark| newborns.push(spark));
            false
        }
    }
}

impl Storage for SlotMapStorage {
    fn insert(&mut self, particle: Particle) {
        self.particles.insert(particle);
    }

    fn len(&self) -> usize {
        self.particles.len()
    }

    fn step(&mut self, step: &Step) {
        self.pass(|particle| step.advance(particle));
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.particles.values().for_each(visit);
    }
}
