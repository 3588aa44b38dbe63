//! A storage that runs the learner's physics in place of the show's.

use sparklist_sim::{Particle, Step, Storage};

/// Visits a particle. `None` means that it lives; otherwise it leaves these sparks, if any.
type Visit = fn(&Step, &mut Particle) -> Option<Vec<Particle>>;

/// A wrong answer can burst without end. The show stays watchable if births stop here.
const MOST_PARTICLES: usize = 50_000;

struct Physics {
    particles: Vec<Particle>,
    visit: Visit,
}

pub fn storage(visit: Visit) -> Box<dyn Storage> {
    Box::new(Physics { particles: Vec::new(), visit })
}

/// The show's own visit, except that `burst` says what the particle leaves.
pub fn bursting(
    step: &Step,
    particle: &mut Particle,
    burst: impl FnOnce(&Particle) -> Vec<Particle>,
) -> Option<Vec<Particle>> {
    if particle.life == 0 {
        return Some(burst(particle));
    }
    _ = step.advance(particle);
    None
}

/// The show's own visit, except that `motion` moves the particle. It is given x, y, vx and vy,
/// and gravity.
pub fn moving(
    step: &Step,
    particle: &mut Particle,
    motion: fn([f32; 4], f32) -> [f32; 4],
) -> Option<Vec<Particle>> {
    let before = numbers(particle);
    let sparks = bursting(step, particle, |parent| step.sparks(parent).collect());
    place(particle, motion(before, gravity(step, particle)));
    sparks
}

pub fn gravity(step: &Step, particle: &Particle) -> f32 {
    step.motion(particle.species).acceleration[1]
}

pub fn numbers(particle: &Particle) -> [f32; 4] {
    [particle.position[0], particle.position[1], particle.velocity[0], particle.velocity[1]]
}

pub fn place(particle: &mut Particle, [x, y, vx, vy]: [f32; 4]) {
    (particle.position, particle.velocity) = ([x, y, 0.0], [vx, vy, 0.0]);
}

impl Storage for Physics {
    fn insert(&mut self, particle: Particle) {
        self.particles.push(particle);
    }

    fn len(&self) -> usize {
        self.particles.len()
    }

    fn step(&mut self, step: &Step) {
        let mut waiting = std::mem::take(&mut self.particles);
        let mut room = MOST_PARTICLES.saturating_sub(waiting.len());
        while let Some(mut particle) = waiting.pop() {
            match (self.visit)(step, &mut particle) {
                None => self.particles.push(particle),
                Some(mut sparks) => {
                    sparks.truncate(room);
                    room -= sparks.len();
                    waiting.append(&mut sparks);
                }
            }
        }
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.particles.iter().for_each(visit);
    }
}
