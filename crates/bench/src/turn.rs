//! A contender's side of a round: it warms up, and then times a few steps whenever it is asked.
//!
//! Requests and answers are a line each. `baselines/churn.c` follows the same rules.
//!
//! | request | answer, in JSON |
//! | --- | --- |
//! | none | `{}`, once it has warmed up |
//! | `steps UNTIMED TIMED SECONDS` | a [`Turn`] |
//! | `frames UNTIMED TIMED SECONDS` | the same, with a picture after each step |
//! | `count` | the [`Figures`] that need no clock; then it exits |

use std::fmt;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use crate::{Figures, Job};

/// Only so many steps of a turn are timed one by one. Reading the clock after every one would add
/// several per cent to the shortest.
const MOST_LAPS: usize = 600;

/// What to do in a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Request {
    pub is_drawn: bool,
    /// Steps that fetch the data back into the caches, after the other contenders' turns.
    pub untimed: usize,
    pub timed: usize,
    /// No timed step starts after this long, and no untimed one after half of it.
    pub limit_seconds: f64,
}

impl Request {
    /// Makes the turn out of calls of `step`, which returns how many particles are alive.
    pub fn time(self, mut step: impl FnMut() -> usize) -> Turn {
        Turn::time(self.untimed, self.limit_seconds / 2.0, &mut step);
        Turn::time(self.timed, self.limit_seconds, &mut step)
    }

    fn parse(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        let [what @ ("steps" | "frames"), untimed, timed, limit] = words[..] else { return None };
        Some(Self {
            is_drawn: what == "frames",
            untimed: untimed.parse().ok()?,
            timed: timed.parse().ok()?,
            limit_seconds: limit.parse().ok()?,
        })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.is_drawn { "frames" } else { "steps" };
        write!(f, "{what} {} {} {}", self.untimed, self.timed, self.limit_seconds)
    }
}

/// The times of some steps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Turn {
    pub steps: usize,
    pub seconds: f64,
    /// The particles alive after each step, added up.
    pub visits: usize,
    /// The changes to a table, or the uses of a cache.
    pub events: usize,
    /// The time of each of the first steps.
    pub laps_ms: Vec<f64>,
}

impl Turn {
    /// Times up to `most` calls of `step`, which returns how many particles are alive.
    pub fn time(most: usize, limit_seconds: f64, mut step: impl FnMut() -> usize) -> Self {
        let mut laps_ms = Vec::with_capacity(MOST_LAPS);
        let (mut steps, mut visits, mut so_far) = (0, 0, 0.0);
        let started = Instant::now();
        while steps < most && so_far < limit_seconds {
            visits += step();
            steps += 1;
            if steps <= MOST_LAPS {
                let before = std::mem::replace(&mut so_far, started.elapsed().as_secs_f64());
                laps_ms.push((so_far - before) * 1e3);
            }
        }
        Self { steps, seconds: started.elapsed().as_secs_f64(), visits, events: 0, laps_ms }
    }

    /// Several turns as one.
    pub fn total(turns: &[Self]) -> Self {
        Self {
            steps: turns.iter().map(|turn| turn.steps).sum(),
            seconds: turns.iter().map(|turn| turn.seconds).sum(),
            visits: turns.iter().map(|turn| turn.visits).sum(),
            events: turns.iter().map(|turn| turn.events).sum(),
            laps_ms: turns.iter().flat_map(|turn| &turn.laps_ms).copied().collect(),
        }
    }

    pub fn mean_ms(&self) -> f64 {
        self.seconds * 1e3 / self.steps.max(1) as f64
    }

    pub fn ns_per_particle(&self) -> f64 {
        self.seconds * 1e9 / self.visits.max(1) as f64
    }

    pub fn ns_per_event(&self) -> Option<f64> {
        (self.events > 0).then(|| self.seconds * 1e9 / self.events as f64)
    }
}

/// A contender on a workload, warmed up.
pub(crate) trait Subject {
    fn take_turn(&mut self, request: Request) -> anyhow::Result<Turn>;

    /// Counts memory and hops. That disturbs the heap, so no turn can follow it.
    fn count(self: Box<Self>) -> anyhow::Result<Figures>;
}

/// Warms a job up in this process, and answers the requests on standard input.
pub fn serve(job: &Job) -> anyhow::Result<()> {
    let mut subject = job.warm_up()?;
    let mut out = io::stdout();
    writeln!(out, "{{}}")?;
    for line in io::stdin().lines() {
        let line = line?;
        if line == "count" {
            return Ok(writeln!(out, "{}", serde_json::to_string(&subject.count()?)?)?);
        }
        let request = Request::parse(&line).with_context(|| format!("{line:?} is no request"))?;
        writeln!(out, "{}", serde_json::to_string(&subject.take_turn(request)?)?)?;
    }
    Ok(())
}
