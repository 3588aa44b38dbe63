//! A running show: a scene, a seed and a storage.

mod input;
mod schedule;

use crate::balloon::Collisions;
use crate::{Balloon, Motion, Particle, Props, Scene, Step, Storage, id};
use schedule::Schedule;

/// Runs a scene on a storage. The same scene, seed and events give the same particles on any.
pub struct Show {
    /// The scene as it was loaded.
    original: Scene,
    /// The scene as the viewer's keys have left it, with the balloons where they are now.
    scene: Scene,
    seed: u64,
    steps: u64,
    peak: usize,
    /// Launches before this one have been cleared away.
    first_kept: u64,
    /// The balloons that are switched on are the first so many.
    balloons_on: usize,
    wells: Vec<[f32; 2]>,
    schedule: Schedule,
    /// Kept between steps only to save allocating it.
    motions: Vec<Motion>,
    storage: Box<dyn Storage>,
}

impl Show {
    /// A show before its first step. Particles already in the storage take part.
    pub fn new(scene: Scene, seed: u64, storage: Box<dyn Storage>) -> Self {
        Self {
            original: scene.clone(),
            seed,
            steps: 0,
            peak: storage.len(),
            first_kept: 0,
            balloons_on: scene.balloons.len(),
            wells: Vec::new(),
            schedule: Schedule::new(&scene),
            motions: Vec::new(),
            storage,
            scene,
        }
    }

    /// Moves time on by [`DT`](crate::DT): launches what is due, then makes one pass.
    pub fn step(&mut self) {
        self.step_with(|storage, step| storage.step(step));
    }

    /// Like [`Show::step`], but `pass` makes the pass, and so can watch it.
    pub fn step_with(&mut self, pass: impl FnOnce(&mut dyn Storage, &Step)) {
        self.work_out_motions();
        let (seed, storage) = (self.seed, self.storage.as_mut());
        self.schedule.launch(&self.scene, seed, self.steps, &self.motions, storage);

        let ring = self.scene.scaled_caps().ring.map_or(u64::MAX, u64::from);
        self.first_kept = self.first_kept.max(self.schedule.launched().saturating_sub(ring));
        let oldest_id = id::launched(self.first_kept, false);

        let balloons = &mut self.scene.balloons[..self.balloons_on];
        let collisions = &Collisions::settle(balloons, self.scene.spark_mass, storage, oldest_id);
        balloons.iter_mut().for_each(|balloon| balloon.slide(&self.scene.stage));

        let (scene, motions, wells) = (&self.scene, &self.motions[..], &self.wells[..]);
        pass(storage, &Step { scene, seed, motions, wells, collisions, oldest_id });
        self.steps += 1;
        self.peak = self.peak.max(storage.len());
    }

    fn work_out_motions(&mut self) {
        let wind = self.scene.air.wind_at(self.steps);
        let nothing_in_the_way = self.wells.is_empty() && self.balloons_on == 0;
        self.motions.clear();
        for species in &self.scene.species {
            let motion = self.scene.air.motion(species, wind);
            self.motions.push(Motion { plain: motion.plain && nothing_in_the_way, ..motion });
        }
    }

    /// Makes one particle from `props`. It joins the show, and first moves, in the next step.
    ///
    /// It is drawn as the scene's `[emitter]` particle, or else as its first fading one. The
    /// scene's caps apply: in a ring, it replaces the oldest. Props with a number that isn't
    /// finite, or is outside the range that a scene file allows, are refused.
    ///
    /// ```
    /// use sparklist_sim::{Props, Scene, Show};
    /// use sparklist_storage::ListStorage;
    ///
    /// let mut show = Show::new(Scene::built_in("emitter")?, 0, Box::new(ListStorage::default()));
    /// let props = Props { position: [10.0, 20.0], velocity: [60.0, 0.0], ..Props::default() };
    /// show.emit(&props)?;
    /// show.step();
    ///
    /// let particle = show.particles()[0];
    /// assert_eq!((particle.position, particle.life), ([11.0, 20.0, 0.0], 59));
    /// # Ok::<(), sparklist_sim::SceneError>(())
    /// ```
    pub fn emit(&mut self, props: &Props) -> Result<(), crate::SceneError> {
        props.check()?;
        self.schedule.orders.push(*props);
        Ok(())
    }

    /// Moves the live particles into another storage. The show goes on exactly as it would have.
    pub fn move_to(&mut self, mut storage: Box<dyn Storage>) {
        self.storage.for_each(&mut |particle| storage.insert(*particle));
        self.storage = storage;
    }

    /// A copy of the show whose particles are those in `storage`. Given the same particles, it goes
    /// on exactly as this one would.
    pub fn copy_with(&self, storage: Box<dyn Storage>) -> Self {
        Self {
            original: self.original.clone(),
            scene: self.scene.clone(),
            wells: self.wells.clone(),
            schedule: self.schedule.clone(),
            motions: Vec::new(),
            storage,
            ..*self
        }
    }

    /// A copy of the particles, sorted by id, and so the same from every storage.
    pub fn particles(&self) -> Vec<Particle> {
        let mut particles = Vec::with_capacity(self.storage.len());
        self.storage.for_each(&mut |particle| particles.push(*particle));
        particles.sort_unstable_by_key(|particle| particle.id);
        particles
    }

    /// Where the particles are kept.
    pub fn storage(&self) -> &dyn Storage {
        self.storage.as_ref()
    }

    /// The scene, with any changes that events have made to it.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What all the show's random numbers follow from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The most particles there have been after any step.
    pub fn peak(&self) -> usize {
        self.peak
    }

    /// The balloons that are switched on.
    pub fn balloons(&self) -> &[Balloon] {
        &self.scene.balloons[..self.balloons_on]
    }

    /// Where the gravity wells are.
    pub fn wells(&self) -> &[[f32; 2]] {
        &self.wells
    }
}
