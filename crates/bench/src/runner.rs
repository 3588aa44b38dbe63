//! Gives every heat a round, and then starts again, until the intervals are narrow or time is up.
//!
//! A machine has busy spells that last for seconds or minutes. A heat that made all its rounds
//! at once might see only one of them, and report a narrow interval that no later run repeats.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::heat::Heat;
use crate::process::Programs;
use crate::{Job, Measure, Row};

/// How many rounds each heat gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// It gets these, however long they take. At least 1.
    pub fewest_rounds: usize,
    /// It never gets more.
    pub most_rounds: usize,
    /// Between the two, a round starts only if it should end within this time.
    pub time: Duration,
}

/// Measures the jobs in children of the `sparklist` binary, and returns a row for each, in order.
///
/// Neighbouring jobs that differ only in their contender make a heat.
pub fn run(sparklist: &Path, jobs: &[Job], budget: Budget) -> anyhow::Result<Vec<Row>> {
    let started = Instant::now();
    let programs = Programs::for_jobs(sparklist, jobs)?;
    let mut heats: Vec<_> = jobs.chunk_by(Job::races).map(Heat::new).collect();
    let style = ProgressStyle::with_template("{bar:20} {elapsed}, round {prefix}: {wide_msg}")?;
    let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);

    let mut unfinished: Vec<_> = heats.iter_mut().collect();
    for round in 1..=budget.most_rounds {
        let count = unfinished.len();
        bar.set_length(count as u64);
        bar.set_prefix(round.to_string());
        for (number, heat) in (1..).zip(std::mem::take(&mut unfinished)) {
            let is_in_time = started.elapsed() + heat.next_round_time() < budget.time;
            if round > budget.fewest_rounds && (!is_in_time || is_narrow(&heat.rows())) {
                heat.finish()?;
                continue;
            }
            bar.set_position(number);
            bar.set_message(heat.name());
            bar.force_draw();
            if !io::stderr().is_terminal() {
                if round == 1 {
                    _ = writeln!(io::stderr(), "[{number}/{count}] {}", heat.name());
                } else if unfinished.is_empty() {
                    _ = writeln!(io::stderr(), "round {round}, at {:.0?}", started.elapsed());
                }
            }
            heat.make_round(&programs)?;
            unfinished.push(heat);
        }
    }
    unfinished.into_iter().try_for_each(Heat::finish)?;
    Ok(heats.iter().flat_map(Heat::rows).collect())
}

/// Whether every ratio of a heat is known well enough. A lone contender has only its times.
fn is_narrow(rows: &[Row]) -> bool {
    let measures = [Measure::Cost, Measure::Frame, Measure::of(rows[0].job.workload)];
    measures.into_iter().all(|measure| match rows {
        [lone] => lone.estimate(measure).is_narrow(),
        _ => rows[1..].iter().all(|row| row.speed_against(&rows[0], measure).is_narrow()),
    })
}
