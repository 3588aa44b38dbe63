//! finale: a nearly empty sky, then a second in which every rocket bursts, then quiet again.
//!
//! It is the churn scene, turned right down, with a viewer who clicks very fast.

use sparklist_render::Renderer;
use sparklist_sim::{Draws, Event, Show};

use crate::turn::{Request, Subject, Turn};
use crate::{Figures, Job, memory, shows};

/// How many are alive before and after.
const QUIET_PARTICLES: usize = 100;
const QUIET_STEPS: usize = 200;
const LAUNCHING_STEPS: usize = 60;
/// By now the last rocket has flown for 50 steps, and its sparks have lived for at most 90.
const FINALE_STEPS: usize = LAUNCHING_STEPS + 145;
const SPARKS_PER_ROCKET: usize = 30;

/// Launches the rockets.
struct Clicks {
    rockets: usize,
    steps: usize,
    draws: Draws,
}

impl Clicks {
    fn new(particles: usize) -> Self {
        Self { rockets: particles.div_ceil(SPARKS_PER_ROCKET), steps: 0, draws: Draws::new(0) }
    }

    /// Makes this step's share of the clicks.
    fn on<'a>(&mut self, show: &'a mut Show) -> &'a mut Show {
        let due_by = |steps: usize| self.rockets * steps.min(LAUNCHING_STEPS) / LAUNCHING_STEPS;
        for _ in due_by(self.steps)..due_by(self.steps + 1) {
            let stage = &show.scene().stage;
            let x = self.draws.share() * stage.width as f32;
            let y = self.draws.share() * stage.height as f32;
            show.send(Event::Press([x, y]));
            show.send(Event::Release);
        }
        self.steps += 1;
        show
    }
}

/// Plays the finale once for its steps. The count plays it twice more, for frames and memory.
pub(crate) struct Finale {
    job: Job,
    /// What the timed finale left behind.
    after: Figures,
}

impl Finale {
    pub fn new(job: &Job) -> Self {
        Self { job: job.clone(), after: Figures::default() }
    }

    fn start(&self) -> anyhow::Result<(Show, Clicks)> {
        Ok((self.job.show(QUIET_PARTICLES)?, Clicks::new(self.job.size)))
    }
}

fn wait_quietly(show: &mut Show) {
    (0..QUIET_STEPS).for_each(|_| show.step());
}

impl Subject for Finale {
    /// A finale can't be cut short. It needs a fresh heap: growing into new memory is what it times.
    fn take_turn(&mut self, _: Request) -> anyhow::Result<Turn> {
        let (mut show, mut clicks) = self.start()?;
        wait_quietly(&mut show);
        let turn = Turn::time(FINALE_STEPS, f64::MAX, || shows::step(clicks.on(&mut show)));
        let after = Turn::time(60, f64::MAX, || shows::step(&mut show));
        self.after.step_after_us = Some(after.mean_ms() * 1e3);
        self.after.peak_process_bytes = memory::process_peak();
        Ok(turn)
    }

    fn count(self: Box<Self>) -> anyhow::Result<Figures> {
        let (mut show, mut clicks) = self.start()?;
        wait_quietly(&mut show);
        let mut renderer = Renderer::new(show.scene());
        let frame = || shows::frame(clicks.on(&mut show), &mut renderer);
        let drawn = Turn::time(FINALE_STEPS, f64::MAX, frame);

        (show, clicks) = self.start()?;
        let before = memory::count(|| wait_quietly(&mut show));
        let during = memory::count(|| (0..FINALE_STEPS).for_each(|_| clicks.on(&mut show).step()));
        let peak = show.peak() as f64;
        Ok(Figures {
            frame_ms: drawn.mean_ms(),
            allocations_per_step: Some(during.allocations as f64 / FINALE_STEPS as f64),
            bytes_per_particle: Some((before.net_bytes + during.peak_bytes) as f64 / peak),
            peak_particles: Some(peak),
            bytes_held_after: Some((before.net_bytes + during.net_bytes) as f64),
            ..self.after
        })
    }
}

#[cfg(test)]
mod tests {
    use sparklist_sim::Scene;
    use sparklist_storage::PoolStorage;

    use super::*;

    #[test]
    fn every_rocket_bursts_within_one_second_and_then_the_sky_is_quiet() {
        let scene = Scene::built_in("churn").unwrap().scaled_to(QUIET_PARTICLES).unwrap();
        let mut show = Show::new(scene, 0, Box::new(PoolStorage::default()));
        let mut clicks = Clicks::new(30_000);
        let alive: Vec<_> = (0..FINALE_STEPS).map(|_| shows::step(clicks.on(&mut show))).collect();

        // The first of the 1,000 rockets bursts in step 50, and the last in step 109.
        assert!(alive[49] < 1_000, "{}", alive[49]);
        assert!((29_000..30_300).contains(&alive[109]), "{}", alive[109]);
        assert!(alive[FINALE_STEPS - 1] < 2 * QUIET_PARTICLES);
    }
}
