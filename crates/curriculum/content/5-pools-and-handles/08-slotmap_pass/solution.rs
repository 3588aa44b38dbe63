//! One step of the whole show, on the `slotmap` crate.

use slotmap::{DefaultKey, SlotMap};

/// What becomes of a particle in one step.
pub enum Fate<T> {
    Lives,
    Fades,
    Bursts(Vec<T>),
}

/// Calls `advance` exactly once on every particle, those born in this pass too, and carries out
/// each fate. A particle that lives keeps its key.
pub fn pass<T>(particles: &mut SlotMap<DefaultKey, T>, mut advance: impl FnMut(&mut T) -> Fate<T>) {
    // BEGIN SOLUTION
    let mut newborns = Vec::new();
    particles.retain(|_key, particle| match advance(particle) {
        Fate::Lives => true,
        Fate::Fades => false,
        Fate::Bursts(sparks) => {
            newborns.extend(sparks);
            false
        }
    });
    while let Some(mut newborn) = newborns.pop() {
        match advance(&mut newborn) {
            Fate::Lives => _ = particles.insert(newborn),
            Fate::Fades => {}
            Fate::Bursts(sparks) => newborns.extend(sparks),
        }
    }
    // END SOLUTION
}
