//! One run of the race on the performance page: churn, by the method of `cargo course bench`.

use std::error::Error;
use std::time::Duration;

use serde::Serialize;
use sparklist_sim::{Scene, Show};
use sparklist_storage::ALL;
use sparklist_storage::timing::{WARM_UP_STEPS, timed_steps};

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
    for _ in 0..timed_steps(particles) {
        show.step();
        visits += show.storage().len() as u64;
    }
    Ok(Run { milliseconds: (stopwatch() - started).as_secs_f64() * 1e3, visits })
}
