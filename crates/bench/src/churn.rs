//! churn: a steady stream of births and deaths. `baselines/churn.c` is the same in C.

use sparklist_sim::Show;
use sparklist_storage::ListStorage;

use crate::laps::Laps;
use crate::{Figures, Sample, frames, memory};

/// A list scatters over the heap only as it ages.
const WARM_UP_STEPS: usize = 400;
/// Allocations are counted at the end of the warm-up, where no clock is running.
const COUNTED_STEPS: usize = 100;
/// About this many visits to particles are timed, as in the C program.
const TIMED_VISITS: usize = 20_000_000;
/// Enough to include what a storage does only now and then, such as the arena's re-lay.
const FEWEST_TIMED_STEPS: usize = 60;
const MOST_TIMED_STEPS: usize = 20_000;

/// Times the steps of a new show of churn, which was scaled to `size` particles.
pub fn step_ns_per_particle(show: &mut Show, size: usize) -> f64 {
    let (laps, _) = warm_up_and_time(show, size);
    laps.into_sample(Figures::default()).figures.step_ns_per_particle
}

/// Also returns the allocations per step.
fn warm_up_and_time(show: &mut Show, size: usize) -> (Laps, f64) {
    (COUNTED_STEPS..WARM_UP_STEPS).for_each(|_| show.step());
    let counts = memory::count(|| (0..COUNTED_STEPS).for_each(|_| show.step()));
    let steps = (TIMED_VISITS / size).clamp(FEWEST_TIMED_STEPS, MOST_TIMED_STEPS);
    (Laps::time(steps, || frames::step(show)), counts.allocations as f64 / COUNTED_STEPS as f64)
}

pub(crate) fn measure(mut show: Show, size: usize) -> Sample {
    let (laps, allocations_per_step) = warm_up_and_time(&mut show, size);
    let frame_ms = frames::time(&mut show, 60).mean_ms();

    let alive = show.storage().len().max(1) as f64;
    let bytes_per_particle = storage_bytes(show) / alive;
    laps.into_sample(Figures {
        frame_ms,
        allocations_per_step: Some(allocations_per_step),
        bytes_per_particle: Some(bytes_per_particle),
        peak_process_bytes: memory::process_peak(),
        ..Figures::default()
    })
}

/// What the show holds, beyond what one with no particles does.
fn storage_bytes(show: Show) -> f64 {
    let empty = Show::new(show.scene().clone(), 0, Box::new(ListStorage::default()));
    (memory::held_by(show) - memory::held_by(empty)).max(0.0)
}
