//! One run of the race on the performance page: churn, by the method of `sparklist bench`.

use std::error::Error;
use std::time::Duration;

use serde::Serialize;
use sparklist_sim::{Scene, Show};
use sparklist_storage::ALL;

/// A list scatters over the heap only as it ages.
const WARM_UP_STEPS: usize = 400;
/// About this many visits to particles are timed. That takes long enough for a browser's clock,
/// which may count only whole milliseconds.
const TIMED_VISITS: usize = 20_000_000;
/// Enough to include what a storage does only now and then, such as the arena's re-lay.
const FEWEST_TIMED_STEPS: usize = 60;

#[derive(Serialize)]
pub(crate) struct Run {
    milliseconds: f64,
    /// The particles alive after each timed step, added up.
    visits: u64,
}

pub(crate) fn run(
    storage: &str,
    particles: usize,
    stopwatch: fn() -> Duration,
) -> Result<Run, Box<dyn Error>> {
    let kind = ALL.iter().find(|kind| kind.name == storage);
    let kind = kind.ok_or_else(|| format!("there is no storage called {storage:?}"))?;
    let mut show = Show::new(Scene::built_in("churn")?.scaled_to(particles)?, 0, (kind.new)());
    (0..WARM_UP_STEPS).for_each(|_| show.step());

    let (started, mut visits) = (stopwatch(), 0);
    for _ in 0..(TIMED_VISITS / particles).max(FEWEST_TIMED_STEPS) {
        show.step();
        visits += show.storage().len() as u64;
    }
    Ok(Run { milliseconds: (stopwatch() - started).as_secs_f64() * 1e3, visits })
}
