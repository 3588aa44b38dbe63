//! Particles side by side in a `Vec`.
//!
//! ```text
//! before   [a][gone][b][c][d]
//! after    [a][d][b][c]         d is swapped in, and hasn't been visited yet
//!              ↑
//!            index
//! ```
//!
//! | | cost |
//! | --- | --- |
//! | birth | a write; now and then the `Vec` regrows, and it keeps that capacity |
//! | death | one other particle moves, so order is lost |
//! | pass | a straight sweep through memory |
//! | newborns | go at the end, which the pass has yet to reach |

use sparklist_sim::{Fate, Particle, Step, Storage};

/// A dense `Vec` that removes with `swap_remove`.
#[derive(Clone, Default)]
pub struct PoolStorage {
    particles: Vec<Particle>,
}

impl PoolStorage {
    /// Calls `advance` once on every particle, newborns too, and carries out each fate.
    pub fn pass<'a>(&mut self, mut advance: impl FnMut(&mut Particle) -> Fate<'a>) {
        let mut index = 0;
        while let Some(particle) = self.particles.get_mut(index) {
            match advance(particle) {
                Fate::Lives => index += 1,
                Fate::Fades => _ = self.particles.swap_remove(index), // `index` stays where it is
                Fate::Bursts(sparks) => {
                    sparks.for_each(|spark| self.particles.push(spark));
                    self.particles.swap_remove(index);
                }
            }
        }
    }
}

impl Storage for PoolStorage {
    fn insert(&mut self, particle: Particle) {
        self.particles.push(particle);
    }

    fn len(&self) -> usize {
        self.particles.len()
    }

    fn step(&mut self, step: &Step) {
        self.pass(|particle| step.advance(particle));
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.particles.iter().for_each(visit);
    }
}
