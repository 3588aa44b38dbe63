//! Gives the learner's pass the show's fates, in the exercise's own type.

use exercise::Fate;
use sparklist_play::Pass;
use sparklist_sim::Particle;

#[inline]
pub fn of(pass: &mut Pass, particle: &mut Particle) -> Fate<Particle> {
    match pass.advance(particle) {
        None => Fate::Lives,
        Some(sparks) if sparks.is_empty() => Fate::Fades,
        Some(sparks) => Fate::Bursts(sparks),
    }
}
