//! A scene's steps and frames, made with the same calls as the window makes.
//!
//! The scene is usually churn, a steady stream of births and deaths. `baselines/churn.c` is the
//! same in C.

use std::hint::black_box;
use std::time::Instant;

use sparklist_render::Renderer;
use sparklist_render::xray::Survey;
use sparklist_sim::Show;
use sparklist_storage::ListStorage;
use sparklist_storage::timing::{WARM_UP_STEPS, timed_steps};

use crate::turn::{Request, Subject, Turn};
use crate::{Figures, Job, memory};

/// Ten seconds, in which every built-in scene fills up.
const SCENE_WARM_UP_STEPS: usize = 600;
/// Allocations are counted at the end of the warm-up, where no clock is running.
const COUNTED_STEPS: usize = 100;
/// The arena's far hops rise and fall between re-lays, so they are counted after several steps.
const MOST_SURVEYS: usize = 48;
const SURVEY_SECONDS: f64 = 1.0;
/// Writing this much pushes everything else out of the caches of most processors.
const EVICTING_BYTES: usize = 128 << 20;

/// Takes a step, and returns how many particles are alive.
pub(crate) fn step(show: &mut Show) -> usize {
    show.step();
    show.storage().len()
}

/// Takes a step and draws it, and returns how many particles are alive.
pub(crate) fn frame(show: &mut Show, renderer: &mut Renderer) -> usize {
    let alive = step(show);
    renderer.observe(show);
    black_box(renderer.picture(show));
    alive
}

/// Times the steps of a new show of churn, which was scaled to `size` particles, just once.
pub fn step_ns_per_particle(show: &mut Show, size: usize) -> f64 {
    (0..WARM_UP_STEPS).for_each(|_| show.step());
    Turn::time(timed_steps(size), f64::MAX, || step(show)).ns_per_particle()
}

pub(crate) struct RunningShow {
    job: Job,
    show: Show,
    renderer: Option<Renderer>,
    allocations_per_step: f64,
    /// What a cold job writes to before each step.
    evicting: Vec<u8>,
}

impl RunningShow {
    pub fn warmed_up(job: &Job) -> anyhow::Result<Self> {
        let mut show = job.show(job.size)?;
        let steps = if job.scene.is_some() { SCENE_WARM_UP_STEPS } else { WARM_UP_STEPS };
        (COUNTED_STEPS..steps).for_each(|_| show.step());
        let allocations_per_step =
            memory::allocations_per_step(COUNTED_STEPS, f64::MAX, || show.step());
        let evicting = vec![0; if job.is_cold { EVICTING_BYTES } else { 0 }];
        Ok(Self { job: job.clone(), show, renderer: None, allocations_per_step, evicting })
    }

    fn cold_step(&mut self) -> Turn {
        self.evicting.iter_mut().for_each(|byte| *byte = byte.wrapping_add(1));
        black_box(&mut self.evicting);
        Turn::time(1, f64::MAX, || step(&mut self.show))
    }

    fn far_hop_share(&mut self) -> f64 {
        let (started, mut shares) = (Instant::now(), Vec::with_capacity(MOST_SURVEYS));
        while shares.len() < MOST_SURVEYS {
            self.show.step();
            shares.push(f64::from(Survey::of(self.show.storage()).far_share()));
            if started.elapsed().as_secs_f64() > SURVEY_SECONDS {
                break;
            }
        }
        shares.iter().sum::<f64>() / shares.len() as f64
    }
}

impl Subject for RunningShow {
    fn take_turn(&mut self, request: Request) -> anyhow::Result<Turn> {
        Ok(if self.job.is_cold {
            Turn::total(&Vec::from_iter((0..request.timed).map(|_| self.cold_step())))
        } else if request.is_drawn {
            let renderer = self.renderer.get_or_insert_with(|| Renderer::new(self.show.scene()));
            request.time(|| frame(&mut self.show, renderer))
        } else {
            request.time(|| step(&mut self.show))
        })
    }

    fn count(mut self: Box<Self>) -> anyhow::Result<Figures> {
        let peak_process_bytes = memory::process_peak();
        // hecs hands out copies of its particles, whose addresses mean nothing.
        let has_hops = self.job.storage != "hecs" && self.job.scene.is_none();
        let far_hop_share = has_hops.then(|| self.far_hop_share());

        // What the show holds, beyond what one with no particles does.
        let alive = self.show.storage().len().max(1) as f64;
        let empty = Show::new(self.show.scene().clone(), 0, Box::new(ListStorage::default()));
        let bytes = (memory::held_by(self.show) - memory::held_by(empty)).max(0.0);
        Ok(Figures {
            allocations_per_step: Some(self.allocations_per_step),
            bytes_per_particle: Some(bytes / alive),
            peak_process_bytes,
            far_hop_share,
            ..Figures::default()
        })
    }
}
