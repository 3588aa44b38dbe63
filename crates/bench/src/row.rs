//! What is measured, and how a job's rounds become one row.

use serde::{Deserialize, Serialize};

use crate::stats::{Estimate, TwoSpeeds, median};
use crate::{Job, Workload};

/// What is measured. A figure is `None` where the workload or the contender doesn't have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// The mean number alive in the timed steps.
    pub particles: f64,
    /// The time of all the timed steps, over the particles that were alive in them.
    pub step_ns_per_particle: f64,
    /// A step and its picture. Logons and lru have no picture, so there it is just the step.
    pub frame_ms: f64,
    /// Blocks allocated or resized.
    pub allocations_per_step: Option<f64>,
    /// The storage's heap, spare capacity included. In the finale, its peak.
    pub bytes_per_particle: Option<f64>,
    /// The most memory that the whole process had resident.
    pub peak_process_bytes: Option<f64>,
    /// In the finale, the most particles alive at once.
    pub peak_particles: Option<f64>,
    /// The heap that is still held when the finale is over.
    pub bytes_held_after: Option<f64>,
    /// A step once the finale is over.
    pub step_after_us: Option<f64>,
    /// The time per logon or logoff, or per use of the cache.
    pub ns_per_event: Option<f64>,
    /// On logons, what is copied from one place in the table to another per logon or logoff.
    pub bytes_moved_per_event: Option<f64>,
    /// On churn, the share of a pass's hops that the x-ray calls far.
    pub far_hop_share: Option<f64>,
    /// On lru, the share of uses that found their key.
    pub hit_share: Option<f64>,
}

/// A job's times in one round, each over all its turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// A step, per particle.
    pub step_ns_per_particle: f64,
    /// A logon or logoff, or a use of the cache.
    pub ns_per_event: Option<f64>,
    /// A frame, or a step if the round drew nothing.
    pub frame_ms: f64,
    /// The slowest step. The C program doesn't tell.
    pub worst_step_ms: Option<f64>,
}

/// A time by which contenders can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Nanoseconds per event if the workload has events, and otherwise per particle.
    Cost,
    /// Milliseconds per frame.
    Frame,
    /// Milliseconds for the slowest step of a round.
    WorstStep,
}

impl Measure {
    /// The one that a workload is there to show.
    pub fn of(workload: Workload) -> Self {
        match workload {
            Workload::Finale => Self::WorstStep,
            Workload::Scene => Self::Frame,
            _ => Self::Cost,
        }
    }

    fn read(self, round: &Round) -> Option<f64> {
        match self {
            Self::Cost => round.ns_per_event.or(Some(round.step_ns_per_particle)),
            Self::Frame => Some(round.frame_ms),
            Self::WorstStep => round.worst_step_ms,
        }
    }
}

/// All the rounds of a job: one line of `sparklist bench --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// What was run.
    #[serde(flatten)]
    pub job: Job,
    /// How many rounds there were.
    pub runs: usize,
    /// How many processes made them.
    pub processes: usize,
    /// The counts, and the median of each time.
    #[serde(flatten)]
    pub figures: Figures,
    /// `step_ns_per_particle` in the fastest round.
    pub step_ns_min: f64,
    /// `step_ns_per_particle` in the slowest round.
    pub step_ns_max: f64,
    /// The slowest step, after taking each step's median over the processes. A step that is slow
    /// in itself is slow in every one, and a step that the system interrupted is not.
    pub worst_step_ms: Option<f64>,
    /// How many times as fast it is as the first contender of its heat.
    pub speed: Option<Estimate>,
    /// Its cost in its fast turns and its slow ones, if they are far apart.
    pub two_speeds: Option<TwoSpeeds>,
    /// The times of each round.
    pub rounds: Vec<Round>,
}

impl Row {
    /// Sums up one or more rounds, with the figures that were `counted`.
    pub fn of(job: Job, rounds: Vec<Round>, counted: Figures) -> Self {
        let middle = |time: fn(&Round) -> Option<f64>| median(rounds.iter().filter_map(time));
        let steps = || rounds.iter().map(|round| round.step_ns_per_particle);
        // The finale's frames are timed once, along with its counts.
        let frame_ms = Some(counted.frame_ms).filter(|&ms| ms > 0.0);
        Self {
            job,
            runs: rounds.len(),
            processes: rounds.len(),
            figures: Figures {
                step_ns_per_particle: median(steps()).unwrap_or_default(),
                frame_ms: frame_ms.or(middle(|round| Some(round.frame_ms))).unwrap_or_default(),
                ns_per_event: middle(|round| round.ns_per_event),
                ..counted
            },
            step_ns_min: steps().reduce(f64::min).unwrap_or_default(),
            step_ns_max: steps().reduce(f64::max).unwrap_or_default(),
            worst_step_ms: None,
            speed: None,
            two_speeds: None,
            rounds,
        }
    }

    /// Fills in the `speed` of the rows of one heat.
    pub fn compare_with_first(heat: &mut [Self]) {
        let Some((first, others)) = heat.split_first_mut() else { return };
        let measure = Measure::of(first.job.workload);
        others.iter_mut().for_each(|row| row.speed = Some(row.speed_against(first, measure)));
    }

    /// One of its times, with an interval.
    pub fn estimate(&self, measure: Measure) -> Estimate {
        Estimate::of(self.rounds.iter().filter_map(|round| measure.read(round)))
    }

    /// How many times as fast it was as `other`, in each round that both made.
    pub fn speeds_against(&self, other: &Self, measure: Measure) -> Vec<f64> {
        let pairs = self.rounds.iter().zip(&other.rounds);
        pairs.filter_map(|(own, other)| Some(measure.read(other)? / measure.read(own)?)).collect()
    }

    /// How many times as fast it is as `other`. A busy spell that slows both cancels out.
    pub fn speed_against(&self, other: &Self, measure: Measure) -> Estimate {
        Estimate::of(self.speeds_against(other, measure))
    }

    /// The whole process's peak memory, over the particles alive.
    pub fn process_bytes_per_particle(&self) -> Option<f64> {
        Some(self.figures.peak_process_bytes? / self.figures.particles)
    }
}

/// The rows of each heat.
pub fn heats(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.job.races(&b.job))
}
