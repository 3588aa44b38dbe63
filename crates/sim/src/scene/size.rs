//! How many particles a scene holds: to scale it, and to refuse one that would be too big.

use super::check::Problem;
use super::{Caps, Launcher, Scene, SceneError, Species, to_steps};
use crate::{Kind, STEPS_PER_SECOND, move_axis};

/// The most particles that a scene may ask for. They take about 1.3 GB on the list.
pub const MAX_PARTICLES: usize = 20_000_000;

/// Averages for one launch. Multiplied by launches per step, they are what is in the air at once.
#[derive(Clone, Copy, Default)]
struct Load {
    /// Steps lived by all of its particles together.
    particles: f64,
    /// The same, counting a particle as its whole family until it bursts.
    reserved: f64,
    /// Steps lived as a rocket.
    rockets: f64,
    /// Steps until its last particle has gone.
    fireworks: f64,
}

impl Load {
    fn add(&mut self, other: Load, times: f64) {
        self.particles += other.particles * times;
        self.reserved += other.reserved * times;
        self.rockets += other.rockets * times;
        self.fireworks += other.fireworks * times;
    }
}

impl Scene {
    /// Scales the launch rates and caps so that about `particles` are alive.
    pub fn scaled_to(self, particles: usize) -> Result<Self, SceneError> {
        let error = |cause| Err(SceneError { place: None, cause });
        if !(1..=MAX_PARTICLES).contains(&particles) {
            return error(format!(
                "particles must be from 1 to {MAX_PARTICLES}, found {particles}"
            ));
        }
        // Caps are rounded, so measure without them having been scaled.
        let unscaled = Self { scale: 1.0, ..self };
        let population = unscaled.population();
        if population < 1e-6 {
            return error("this scene launches nothing, so it can't be scaled".into());
        }
        unscaled.scaled_by(particles as f64 / population)
    }

    pub(crate) fn scaled_by(mut self, factor: f64) -> Result<Self, SceneError> {
        self.scale *= factor;
        self.check_size()?;
        Ok(self)
    }

    /// About how many particles are alive once the show has settled.
    pub fn population(&self) -> f64 {
        self.settled().particles
    }

    /// The caps, scaled like the launch rates, and never too small for one firework.
    pub fn scaled_caps(&self) -> Caps {
        let scale = |cap: u32| ((f64::from(cap) * self.scale + 0.5) as u32).max(1);
        Caps {
            particles: self.caps.particles.map(|cap| scale(cap).max(self.largest_family() as u32)),
            rockets: self.caps.rockets.map(scale),
            fireworks: self.caps.fireworks.map(scale),
            ring: self.caps.ring.map(scale),
        }
    }

    pub(super) fn count_families(&mut self) {
        for kind in [Kind::Fragment, Kind::Exploding, Kind::Flower] {
            let families: Vec<u64> = self.species.iter().map(|species| species.family).collect();
            for species in self.species.iter_mut().filter(|species| species.kind == kind) {
                let layers = species.bursts.iter().map(|burst| {
                    burst.count.max as u64 * families[usize::from(burst.into.species)].max(1)
                });
                species.family = layers.sum::<u64>().max(1);
            }
        }
    }

    pub(super) fn largest_family(&self) -> u64 {
        self.species.iter().map(|species| species.family).max().unwrap_or(1)
    }

    pub(super) fn check_size(&self) -> Result<(), Problem> {
        let emitted = self.emitter.as_ref().map_or(0, |emitter| to_steps(emitter.props.lifetime));
        let (total, blamed) = self.total_demand(emitted.into(), |launcher| {
            let families = launcher.particles.iter().map(|name| self.of(name.species).family);
            [self.mean_load(launcher).particles, families.max().unwrap_or(1) as f64]
        });
        let total = total.min(self.scaled_caps().particles.map_or(f64::MAX, f64::from));
        let per_step = self.launchers.iter().map(|launcher| self.launches_per_step(launcher));
        // Rockets in flight are sparks to come, and could all burst at nearly the same time.
        let most = total.max(self.settled().reserved / 4.0).max(per_step.sum());
        // The margin lets a scene that was scaled to the limit pass, despite rounding.
        if most <= MAX_PARTICLES as f64 * 1.001 {
            return Ok(());
        }
        let cause = format!(
            "this would hold about {most:.0} particles, and the limit is {MAX_PARTICLES}; \
             launch fewer, shorten their lives or make the bursts smaller"
        );
        Err(Problem { path: blamed, cause })
    }

    /// Adds up what the emitter and all the launchers ask for at once, in particles or in pixels,
    /// and names the field that asks for the most. `emitted` is for one emitted particle, summed
    /// over the steps of its life. `launched` gives the same for one launch, and then its most in
    /// any one step.
    pub(super) fn total_demand(
        &self,
        emitted: f64,
        launched: impl Fn(&Launcher) -> [f64; 2],
    ) -> (f64, String) {
        let (admitted, caps) = (self.admitted_share(self.asked_for()), self.scaled_caps());
        let per_step = self.emitter.as_ref().map_or(0.0, |emitter| f64::from(emitter.per_step));
        let mut total = emitted * per_step * self.scale * admitted;
        let (mut blamed, mut worst) = ("emitter.per_step".to_owned(), total);
        for (index, launcher) in self.launchers.iter().enumerate() {
            let [in_all, at_once] = launched(launcher);
            let is_all_rockets =
                launcher.particles.iter().all(|it| self.of(it.species).kind.is_rocket());
            let caps = [caps.particles, caps.fireworks, caps.rockets.filter(|_| is_all_rockets)];
            let room = caps.into_iter().flatten().min().unwrap_or(u32::MAX);
            let demands = [
                ("rate", self.launches_per_step(launcher) * admitted * in_all),
                ("at_start", f64::from(launcher.at_start.min(room)) * at_once),
                ("salvo", f64::from(launcher.salvo.min(room)) * at_once),
            ];
            total += demands.iter().map(|&(_, demand)| demand).fold(0.0, f64::max);
            for (key, demand) in demands {
                if demand > worst {
                    (blamed, worst) = (format!("launcher.{index}.{key}"), demand);
                }
            }
        }
        (total, blamed)
    }

    pub(super) fn of(&self, species: u8) -> &Species {
        &self.species[usize::from(species)]
    }

    fn launches_per_step(&self, launcher: &Launcher) -> f64 {
        launcher.rate * f64::from(launcher.salvo) * self.scale / f64::from(STEPS_PER_SECOND)
    }

    /// What is in the air at once, after the caps have turned away what doesn't fit.
    fn settled(&self) -> Load {
        let (mut admitted, total) = (Load::default(), self.asked_for());
        admitted.add(total, self.admitted_share(total));
        admitted
    }

    /// What would be in the air at once without caps.
    fn asked_for(&self) -> Load {
        let mut total = Load::default();
        for launcher in &self.launchers {
            total.add(self.mean_load(launcher), self.launches_per_step(launcher));
        }
        if let Some(emitter) = &self.emitter {
            let life = f64::from(to_steps(emitter.props.lifetime));
            let load = Load { particles: life, reserved: life, rockets: 0.0, fireworks: life };
            total.add(load, f64::from(emitter.per_step) * self.scale);
        }
        total
    }

    fn admitted_share(&self, total: Load) -> f64 {
        let caps = self.scaled_caps();
        let demands = [
            (caps.particles, total.reserved),
            (caps.rockets, total.rockets),
            (caps.fireworks, total.fireworks),
            (caps.ring, total.fireworks),
        ];
        let shares = demands.iter().filter_map(|&(cap, demand)| Some(f64::from(cap?) / demand));
        shares.fold(1.0, f64::min)
    }

    fn mean_load(&self, launcher: &Launcher) -> Load {
        let mut mean = Load::default();
        for (species, chance) in launcher.chances() {
            let species = self.of(species);
            mean.add(self.load(species, self.flight(launcher, species)), chance.into());
        }
        mean
    }

    fn load(&self, species: &Species, life: f64) -> Load {
        let (mut children, mut longest) = (Load::default(), 0.0);
        for burst in &species.bursts {
            let child = self.of(burst.into.species);
            let load = self.load(child, mean_life(child));
            children.add(load, burst.count.at(0.5).into());
            let overrun = f64::from(child.life_steps()[1]) - mean_life(child);
            longest = f64::max(longest, load.fireworks + overrun);
        }
        Load {
            particles: life + children.particles,
            reserved: life * species.family as f64 + children.reserved,
            rockets: if species.kind.is_rocket() { life } else { 0.0 },
            fireworks: life + longest,
        }
    }

    /// How many steps an average launch flies for before its life ends.
    pub(super) fn flight(&self, launcher: &Launcher, species: &Species) -> f64 {
        if !species.bursts_early() {
            return mean_life(species);
        }
        let motion = self.air.motion(species, self.air.wind);
        let (mut y, mut vy) = (launcher.y.at(0.5), launcher.vy.at(0.5));
        let height = species.burst_y.map(|heights| heights.at(0.5));
        let arrival = (1..mean_life(species) as u32).find(|_| {
            move_axis(&mut y, &mut vy, motion.acceleration[1], motion.drag[1]);
            species.has_arrived(y, vy, height)
        });
        arrival.map_or(mean_life(species), f64::from)
    }
}

pub(super) fn mean_life(species: &Species) -> f64 {
    let [shortest, longest] = species.life_steps();
    f64::from(shortest + longest) / 2.0
}
