//! The pass, for a container whose particles keep their slots.

use sparklist_play::Pass;
use sparklist_sim::Particle;

/// Advances a particle, and says whether it stays. Its sparks, if any, join `newborns`.
#[inline]
pub fn survives(pass: &mut Pass, particle: &mut Particle, newborns: &mut Vec<Particle>) -> bool {
    pass.advance(particle).map(|sparks| newborns.extend(sparks)).is_none()
}

/// Gives each newborn its first step, and then hands it to `insert`.
pub fn deliver(pass: &mut Pass, mut newborns: Vec<Particle>, mut insert: impl FnMut(Particle)) {
    while let Some(mut newborn) = newborns.pop() {
        if survives(pass, &mut newborn, &mut newborns) {
            insert(newborn);
        }
    }
}
