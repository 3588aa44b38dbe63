//! Gives the learner's pass the show's fates, in the exercise's own type.

use sparklist_sim::Particle;

use crate::Pass;
use crate::exercise::Fate;

#[inline]
pub fn of(pass: &mut Pass, particle: &mut Particle) -> Fate<Particle> {
    match pass.advance(particle) {
        None => Fate::Lives,
        Some(sparks) if sparks.is_empty() => Fate::Fades,
        Some(sparks) => Fate::Bursts(sparks),
    }
}
