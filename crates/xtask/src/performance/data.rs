//! One run's measurements, and ways to look one up.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sparklist_bench::{Budget, Job, Row, Workload};

use super::commands::{self, Timed};
use super::jobs::Scale;
use super::machine::Machine;

/// How often each whole command is timed.
const COMMAND_RUNS: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Data {
    pub scale: Scale,
    pub machine: Machine,
    /// A hash of the binary that was measured.
    pub build: u64,
    pub seconds: f64,
    pub rows: Vec<Row>,
    pub commands: Vec<Timed>,
}

impl Data {
    pub fn measure(
        sparklist: &Path,
        scale: Scale,
        most_rounds: usize,
        time: Duration,
    ) -> anyhow::Result<Self> {
        let (started, mut build) = (Instant::now(), DefaultHasher::new());
        let binary = fs::read(sparklist);
        binary.with_context(|| format!("can't read {}", sparklist.display()))?.hash(&mut build);
        let commands = commands::time(sparklist, scale.largest(), COMMAND_RUNS.min(most_rounds))?;
        let time = time.saturating_sub(started.elapsed());
        let budget = Budget { fewest_rounds: 1, most_rounds, time };
        let rows = sparklist_bench::run(sparklist, &scale.jobs()?, budget)?;
        let seconds = started.elapsed().as_secs_f64();
        Ok(Self { scale, machine: Machine::this(), build: build.finish(), seconds, rows, commands })
    }

    pub fn load(file: &Path) -> anyhow::Result<Self> {
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(file)?)?);
        read().with_context(|| format!("can't read the measurements in {}", file.display()))
    }

    pub fn row(&self, job: &Job) -> anyhow::Result<&Row> {
        let found = self.rows.iter().find(|row| row.job == *job);
        found.with_context(|| format!("{} on {} was not measured", job.storage, job.heat()))
    }

    /// The rows of a workload, less those with emptied caches.
    pub fn of(&self, workload: Workload) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.job.workload == workload && !row.job.is_cold)
    }

    /// A full run in which every round of a job takes the same `time`.
    #[cfg(test)]
    pub fn made_up(rounds: usize, time: impl Fn(&Job) -> f64) -> Self {
        use sparklist_bench::{Figures, Round};
        let row = |job: Job| {
            let time = time(&job);
            let round = Round {
                step_ns_per_particle: time,
                frame_ms: time,
                worst_step_ms: Some(time),
                ns_per_event: None,
            };
            let figures = Figures { particles: job.size as f64, ..Figures::default() };
            Row::of(job, vec![round; rounds], figures)
        };
        let rows = Scale::FULL.jobs().unwrap().into_iter().map(row).collect();
        Self {
            scale: Scale::FULL,
            machine: Machine::default(),
            build: 0,
            seconds: 1.0,
            rows,
            commands: Vec::new(),
        }
    }
}
