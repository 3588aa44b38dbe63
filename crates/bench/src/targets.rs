//! The project's goals for speed and memory, most of them as ratios to `baselines/churn.c`.

use crate::format::{figure, short};
use crate::peers::ONE_THREAD;
use crate::stats::Estimate;
use crate::{Job, Measure, Row, Workload, table};

/// The sizes at which the goals are set.
pub const SIZES: [usize; 4] = [1_000, 10_000, 100_000, 1_000_000];
/// The two that are slow to warm up come first, so that they do it side by side.
const CONTENDERS: [&str; 8] =
    ["list", "c-list", "arena", "pool", "c-pool", "columns", ONE_THREAD, "c-columns"];

/// Which side of a number a figure should be on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// This or more.
    AtLeast(f64),
    /// This or less.
    AtMost(f64),
}

/// What was found for a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measured {
    /// How many times as fast ours is.
    Speed(Estimate),
    /// How many times as long ours takes.
    Time(Estimate),
    /// Bytes per particle.
    Bytes(f64),
}

/// A goal, and what was measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// What is compared with what.
    pub what: String,
    /// What it should be.
    pub goal: Goal,
    /// `None` if a row or a figure that it needs is missing.
    pub measured: Option<Measured>,
    /// The same ratio with `columns` on one thread, as the C is. It has no goal.
    pub on_one_thread: Option<Estimate>,
}

impl Target {
    /// Whether it holds. `None` unless the whole interval is on one side of the goal.
    pub fn is_met(&self) -> Option<bool> {
        let ends = match self.measured? {
            Measured::Speed(ratio) | Measured::Time(ratio) => ratio.interval?,
            Measured::Bytes(bytes) => [bytes; 2],
        };
        let [low, high] = ends.map(|end| match self.goal {
            Goal::AtLeast(least) => end >= least,
            Goal::AtMost(most) => end <= most,
        });
        (low == high).then_some(low)
    }
}

/// What has to be run to [`check`] them.
pub fn jobs(sizes: &[usize]) -> Vec<Job> {
    let churn = |&size| CONTENDERS.map(|name| Job::new(Workload::Churn, name, size));
    let finale = |&size| ["list", "arena"].map(|name| Job::new(Workload::Finale, name, size));
    sizes.iter().flat_map(churn).chain(sizes.last().into_iter().flat_map(finale)).collect()
}

/// Works the targets out from the rows. `sizes` ascends.
pub fn check(rows: &[Row], sizes: &[usize]) -> Vec<Target> {
    use Goal::{AtLeast, AtMost};
    use Measure::{Cost, Frame, WorstStep};

    let row = |workload, name: &str, size| {
        rows.iter().find(|row| row.job == Job::new(workload, name, size))
    };
    // In each round, the geometric mean over the sizes.
    let speed = |ours: &str, theirs: &str, measure, sizes: &[usize]| {
        let workload = if measure == WorstStep { Workload::Finale } else { Workload::Churn };
        let at = |&size: &usize| {
            Some(row(workload, ours, size)?.speeds_against(row(workload, theirs, size)?, measure))
        };
        let speeds: Vec<_> = sizes.iter().map(at).collect::<Option<_>>()?;
        let product = |round| speeds.iter().map(|speeds| speeds[round]).product::<f64>();
        let rounds = 0..speeds.iter().map(Vec::len).min()?;
        Some(Estimate::of(rounds.map(|round| product(round).powf(1.0 / sizes.len() as f64))))
    };
    let ratio = |ours: &str, theirs: &str, measure, sizes: &[usize], goal| Target {
        what: format!(
            "{ours} {} against {theirs}, {}",
            match measure {
                Cost => "step",
                Frame => "frame",
                WorstStep => "worst step in the finale",
            },
            if let &[size] = sizes { short(size) } else { "mean".into() },
        ),
        goal,
        measured: match goal {
            AtLeast(_) => speed(ours, theirs, measure, sizes).map(Measured::Speed),
            AtMost(_) => speed(theirs, ours, measure, sizes).map(Measured::Time),
        },
        on_one_thread: speed(ONE_THREAD, theirs, measure, sizes).filter(|_| ours == "columns"),
    };
    let largest = sizes.last().copied().unwrap_or_default();
    let memory = |name| Target {
        what: format!("{name}, whole process, {}", short(largest)),
        goal: AtMost(100.0),
        measured: row(Workload::Churn, name, largest)
            .and_then(Row::process_bytes_per_particle)
            .map(Measured::Bytes),
        on_one_thread: None,
    };

    let mut targets = Vec::new();
    for (theirs, each, mean) in [("c-pool", 4.0, 5.0), ("c-columns", 1.1, 1.6)] {
        targets.extend(
            sizes.chunks(1).map(|size| ratio("columns", theirs, Cost, size, AtLeast(each))),
        );
        targets.push(ratio("columns", theirs, Cost, sizes, AtLeast(mean)));
        targets.push(ratio("columns", theirs, Frame, &[largest], AtLeast(3.0)));
    }
    targets.extend([
        ratio("arena", "c-list", Cost, &[largest], AtLeast(10.0)),
        ratio("arena", "list", WorstStep, &[largest], AtMost(1.0)),
        ratio("list", "c-list", Cost, sizes, AtMost(1.2)),
        ratio("pool", "c-pool", Cost, sizes, AtMost(1.2)),
        memory("pool"),
        memory("columns"),
    ]);
    targets
}

/// A line for each target, with its verdict.
pub fn table(targets: &[Target]) -> String {
    let line = |target: &Target| {
        let goal = match target.goal {
            Goal::AtLeast(least) => format!("≥ {least}"),
            Goal::AtMost(most) => format!("≤ {most}"),
        };
        let measured = target.measured.map(|measured| match measured {
            Measured::Speed(ratio) => ratio.with_unit("× as fast"),
            Measured::Time(ratio) => ratio.with_unit("× the time"),
            Measured::Bytes(bytes) => figure(bytes) + " B each",
        });
        let verdict = target.is_met().map_or("unclear", |is_met| if is_met { "yes" } else { "NO" });
        let verdict = target.measured.map(|_| verdict.to_owned());
        let one_thread = target.on_one_thread.map(|ratio| ratio.with_unit("×"));
        let cells = [measured, verdict, one_thread].map(|cell| cell.unwrap_or("-".into()));
        [target.what.clone(), goal].into_iter().chain(cells).collect()
    };
    table::aligned(["target", "goal", "measured", "met", "on one thread"], targets.iter().map(line))
}
