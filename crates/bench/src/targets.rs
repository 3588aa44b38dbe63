//! The project's goals for speed and memory, as ratios to `baselines/churn.c`.

use crate::format::{figure, short};
use crate::{Job, Row, Workload, table};

/// The sizes at which the goals are set.
pub const SIZES: [usize; 4] = [1_000, 10_000, 100_000, 1_000_000];
/// Each figure is the median of at least so many runs.
pub const RUNS: usize = 5;
/// Each of ours runs next to the C design that it is compared with.
pub const CONTENDERS: [&str; 7] =
    ["list", "c-list", "arena", "pool", "c-pool", "columns", "c-columns"];

/// Which side of a number a figure should be on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// This or more.
    AtLeast(f64),
    /// This or less.
    AtMost(f64),
}

/// A goal, and what was measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// What is compared with what.
    pub what: String,
    /// What it should be.
    pub goal: Goal,
    /// What follows the number.
    pub unit: &'static str,
    /// `None` if a row or a figure that it needs is missing.
    pub measured: Option<f64>,
}

impl Target {
    /// Whether it holds, if it was measured.
    pub fn is_met(&self) -> Option<bool> {
        self.measured.map(|measured| match self.goal {
            Goal::AtLeast(least) => measured >= least,
            Goal::AtMost(most) => measured <= most,
        })
    }
}

/// What has to be run to [`check`] them.
pub fn jobs(sizes: &[usize]) -> Vec<Job> {
    let heat = |&size| CONTENDERS.map(|name| Job::new(Workload::Churn, name, size));
    sizes.iter().flat_map(heat).collect()
}

/// Works the targets out from churn's rows. `sizes` ascends.
pub fn check(rows: &[Row], sizes: &[usize]) -> Vec<Target> {
    use Goal::{AtLeast, AtMost};

    let row = |name, size| rows.iter().find(|row| row.job == Job::new(Workload::Churn, name, size));
    let step = |name, size| Some(row(name, size)?.figures.step_ns_per_particle);
    let ratio = |slow, fast, size| Some(step(slow, size)? / step(fast, size)?);
    let ratios = |slow, fast| -> Option<Vec<f64>> {
        sizes.iter().map(|&size| ratio(slow, fast, size)).collect()
    };
    let mean = |slow, fast| {
        ratios(slow, fast).map(|all| all.iter().product::<f64>().powf(1.0 / all.len() as f64))
    };
    let least = ratios("c-pool", "columns").and_then(|all| all.into_iter().reduce(f64::min));

    let largest = sizes.last().copied().unwrap_or_default();
    let frame = |name| Some(row(name, largest)?.figures.frame_ms);
    let frames = frame("c-pool").zip(frame("columns")).map(|(theirs, ours)| theirs / ours);
    let memory = |name| row(name, largest)?.process_bytes_per_particle();
    let arena = ratio("c-list", "arena", largest);

    let (fast, time, bytes) = ("× as fast", "× the time", " B each");
    let targets = [
        ("columns step against C pool, mean", AtLeast(3.0), fast, mean("c-pool", "columns")),
        ("columns step against C pool, worst size", AtLeast(2.5), fast, least),
        ("columns frame against C pool, at {}", AtLeast(2.0), fast, frames),
        ("arena step against C list, at {}", AtLeast(10.0), fast, arena),
        ("list step against C list, mean", AtMost(1.2), time, mean("list", "c-list")),
        ("pool step against C pool, mean", AtMost(1.2), time, mean("pool", "c-pool")),
        ("pool, whole process at {}", AtMost(100.0), bytes, memory("pool")),
        ("columns, whole process at {}", AtMost(100.0), bytes, memory("columns")),
    ];
    let target = |(what, goal, unit, measured): (&str, _, _, _)| Target {
        what: what.replace("{}", &short(largest)),
        goal,
        unit,
        measured,
    };
    targets.map(target).into()
}

/// A line for each target, with its verdict.
pub fn table(targets: &[Target]) -> String {
    let line = |target: &Target| {
        let goal = match target.goal {
            Goal::AtLeast(least) => format!("≥ {least}"),
            Goal::AtMost(most) => format!("≤ {most}"),
        };
        let measured = target.measured.map_or("-".into(), |value| figure(value) + target.unit);
        let verdict = target.is_met().map_or("-", |is_met| if is_met { "yes" } else { "NO" });
        vec![target.what.clone(), goal, measured, verdict.into()]
    };
    table::aligned(["target", "goal", "measured", "met"], targets.iter().map(line))
}
