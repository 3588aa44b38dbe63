//! Starting new particles, on schedule or at the pointer. This all happens between passes.

use crate::caps::Room;
use crate::random::{Draws, Purpose};
use crate::scene::{Launcher, Paint, Range, Timing};
use crate::{DT, Motion, Particle, Props, Scene, Storage, id, move_axis};

/// How many steps a rocket takes to reach the pointer.
const AIMED_FLIGHT: u16 = 50;

/// Where and how a launcher's particle starts.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    /// Anywhere in the launcher's ranges.
    Free,
    /// At this share of the way along the launcher's x range.
    InLine(f32),
    /// A rocket flies to this point and bursts there; anything else starts there.
    Pointer([f32; 2]),
}

/// Numbers the launches of one step, and puts those that fit the caps into the storage.
pub(crate) struct Pad<'a> {
    pub scene: &'a Scene,
    pub seed: u64,
    pub motions: &'a [Motion],
    pub storage: &'a mut dyn Storage,
    pub serial: &'a mut u64,
    /// Counted at the first launch, as many steps have none.
    pub room: Option<Room>,
}

impl Pad<'_> {
    /// Launches one particle. Returns false if the caps leave no room for it.
    pub(crate) fn launch(&mut self, launcher: &Launcher, aim: Aim) -> bool {
        let mut draws = self.draws();
        let mut particle = launcher.particle(self.scene, *self.serial, &mut draws);
        let mut aimed = false;
        match aim {
            Aim::Free => {}
            Aim::InLine(share) => particle.position[0] = launcher.x.at(share),
            Aim::Pointer([x, y]) if particle.kind.bursts_into().is_some() => {
                aimed = true;
                particle.position[0] = x + (particle.position[0] - x) / 4.0;
                let motion = &self.motions[usize::from(particle.species)];
                steer(&mut particle, [x, y, 0.0], motion);
            }
            Aim::Pointer([x, y]) => {
                let [dx, dy] = [(); 2].map(|()| draws.within(Range::new(-8.0, 8.0)));
                particle.position = [x + dx, y + dy, 0.0];
            }
        }
        self.admit(particle, aimed)
    }

    /// Makes one particle from `props`. Returns false if the caps leave no room for it.
    pub(crate) fn emit(&mut self, props: &Props) -> bool {
        let particle = props.particle(self.scene.emitted_species(), &mut self.draws());
        self.admit(particle, false)
    }

    fn draws(&self) -> Draws {
        Draws::of(self.seed, *self.serial, Purpose::Launch)
    }

    fn admit(&mut self, particle: Particle, aimed: bool) -> bool {
        let room = self.room.get_or_insert_with(|| Room::left(self.scene, self.storage));
        let fits = room.reserve(self.scene.species_of(&particle).family, particle.kind.is_rocket());
        if fits {
            self.storage.insert(Particle { id: id::launched(*self.serial, aimed), ..particle });
            *self.serial += 1;
        }
        fits
    }
}

impl Launcher {
    /// One particle of this launcher's, without an id.
    fn particle(&self, scene: &Scene, serial: u64, draws: &mut Draws) -> Particle {
        let colour = match &self.colour {
            Paint::Shade(shade) => shade,
            Paint::Entry(index) => scene.palette_entry(*index),
            Paint::InTurn => scene.palette_entry(serial),
            Paint::Palette | Paint::Parent => &scene.palette[draws.index(scene.palette.len())],
        };
        let colour = draws.colour(colour);
        let species = self.pick(draws.share());
        Particle {
            position: [self.x, self.y, self.z].map(|range| draws.within(range)),
            velocity: [self.vx, self.vy, self.vz].map(|range| draws.within(range)),
            ..scene.mould(species, draws).cast(colour, draws)
        }
    }

    fn pick(&self, mut share: f32) -> u8 {
        let mut picked = 0;
        for (species, chance) in self.chances().filter(|&(_, chance)| chance > 0.0) {
            picked = species;
            share -= chance;
            if share < 0.0 {
                break;
            }
        }
        picked
    }
}

/// How many launches fall due in this step, at `per_step` on average. `owed` carries the fraction
/// over to the next one.
pub(crate) fn due(per_step: f64, timing: Timing, owed: &mut f64, dice: impl Fn() -> Draws) -> u64 {
    // At several launches per step, chance would no longer show.
    if timing == Timing::Random && per_step < 8.0 {
        let mut draws = dice();
        let tries = (per_step * 4.0).ceil();
        let hits = (0..tries as u32).filter(|_| f64::from(draws.share()) < per_step / tries);
        return hits.count() as u64;
    }
    *owed += per_step;
    let launches = *owed as u64;
    *owed -= launches as f64;
    launches
}

/// Gives a rocket the fuse and the velocity with which it bursts at `target`.
fn steer(rocket: &mut Particle, target: [f32; 3], motion: &Motion) {
    (rocket.life, rocket.lifespan) = (AIMED_FLIGHT, AIMED_FLIGHT);
    for (axis, target) in target.into_iter().enumerate() {
        // The distance flown is a drift from the acceleration, plus a multiple of the velocity.
        let flown = |mut velocity: f32, acceleration: f32| {
            let mut distance = 0.0;
            for _ in 0..AIMED_FLIGHT {
                move_axis(&mut distance, &mut velocity, acceleration, motion.drag[axis]);
            }
            distance
        };
        let drift = flown(0.0, motion.acceleration[axis]);
        rocket.velocity[axis] = (target - rocket.position[axis] - drift) / flown(1.0, 0.0).max(DT);
    }
}
