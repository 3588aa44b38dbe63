//! The jobs that are compared with each other, and how they make one round.

use std::time::{Duration, Instant};

use anyhow::Context;
use rayon::prelude::*;

use crate::process::{Process, Programs};
use crate::record::Record;
use crate::turn::{Request, Turn};
use crate::{Job, Row, Workload};

/// A process that warms up within this time is replaced after every round. A slower one stays
/// until its turns have taken as long as its warm-up.
const QUICK_WARM_UP: Duration = Duration::from_secs(2);
/// To spare memory, no process with more particles than this stays for another round,
const LARGEST_KEPT: usize = 1_000_000;
/// and contenders take turns in groups that hold no more than this between them.
const MOST_AT_ONCE: usize = 12_000_000;
/// On churn, a fast contender gets more steps, to make its turn this long. A much shorter turn
/// would be interrupted less often than the others', and so flatter it.
const SHORTEST_TURN_MS: f64 = 12.0;

pub(crate) struct Heat(Vec<Contender>);

impl Heat {
    pub fn new(jobs: &[Job]) -> Self {
        Self(jobs.iter().map(Contender::new).collect())
    }

    pub fn name(&self) -> String {
        self.0[0].job.heat()
    }

    /// About how long its next round will take, at the most.
    pub fn next_round_time(&self) -> Duration {
        let warm_up =
            |it: &Contender| if it.process.is_some() { Duration::ZERO } else { it.warm_up };
        self.0.iter().map(|contender| contender.last_round + warm_up(contender)).sum()
    }

    /// The contenders warm up side by side. Then they take turns, while the others wait.
    pub fn make_round(&mut self, programs: &Programs) -> anyhow::Result<()> {
        let Contender { job, record, .. } = &self.0[0];
        let (requests, round) = (job.turns(), record.rounds());
        let group_size = (MOST_AT_ONCE / job.size).max(1);
        for group in self.0.chunks_mut(group_size) {
            group.iter_mut().par_bridge().try_for_each(|it| it.named(|it| it.start(programs)))?;
            for (turn, &request) in requests.iter().enumerate() {
                // The order changes, so that no contender is always first, or after the same one.
                let mut order: Vec<_> = group.iter_mut().collect();
                let count = order.len();
                order.rotate_left(round % count);
                if (round + turn) % 2 == 1 {
                    order.reverse();
                }
                order.into_iter().try_for_each(|it| it.named(|it| it.take_turn(request)))?;
            }
            group.iter_mut().try_for_each(|it| it.named(Contender::end_round))?;
        }
        Ok(())
    }

    /// Ends the processes that were waiting for another round.
    pub fn finish(&mut self) -> anyhow::Result<()> {
        self.0.iter_mut().try_for_each(|it| it.named(Contender::end_process))
    }

    /// What the rounds so far add up to.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = self.0.iter().map(|it| it.record.row(&it.job)).collect();
        Row::compare_with_first(&mut rows);
        rows
    }
}

struct Contender {
    job: Job,
    record: Record,
    process: Option<Process>,
    /// How long the latest process took to warm up, and how long its turns have taken.
    warm_up: Duration,
    in_turns: Duration,
    last_round: Duration,
    /// The turns of this round: those of steps, and those of frames.
    turns: [Vec<Turn>; 2],
    /// Whether a single step, and a single frame, took longer than a turn should.
    is_slow: [bool; 2],
    /// The mean step of its fastest turn so far.
    fastest_step_ms: f64,
}

impl Contender {
    fn new(job: &Job) -> Self {
        Self {
            job: job.clone(),
            record: Record::default(),
            process: None,
            warm_up: Duration::ZERO,
            in_turns: Duration::ZERO,
            last_round: Duration::ZERO,
            turns: Default::default(),
            is_slow: [false; 2],
            fastest_step_ms: f64::MAX,
        }
    }

    /// Does something, and names this contender if it fails.
    fn named(&mut self, work: impl FnOnce(&mut Self) -> anyhow::Result<()>) -> anyhow::Result<()> {
        work(self)
            .with_context(|| format!("can't measure {} on {}", self.job.storage, self.job.heat()))
    }

    fn start(&mut self, programs: &Programs) -> anyhow::Result<()> {
        self.last_round = Duration::ZERO;
        if self.process.is_none() {
            let started = Instant::now();
            self.process = Some(programs.start(&self.job)?);
            (self.warm_up, self.in_turns) = (started.elapsed(), Duration::ZERO);
            self.is_slow = [false; 2];
            self.record.processes += 1;
        }
        Ok(())
    }

    fn take_turn(&mut self, mut request: Request) -> anyhow::Result<()> {
        let (kind, started) = (usize::from(request.is_drawn), Instant::now());
        // So long a step fills the caches many times over, whatever was in them before.
        if self.is_slow[kind] {
            request.untimed = 0;
        }
        if self.job.workload == Workload::Churn && !self.job.is_cold && !request.is_drawn {
            request.timed = request.timed.max((SHORTEST_TURN_MS / self.fastest_step_ms) as usize);
        }
        let turn = self.process.as_mut().expect("it has been started").take_turn(request)?;
        self.is_slow[kind] = turn.mean_ms() > request.limit_seconds * 1e3;
        self.fastest_step_ms = self.fastest_step_ms.min(turn.mean_ms());
        self.turns[kind].push(turn);
        self.last_round += started.elapsed();
        Ok(())
    }

    fn end_round(&mut self) -> anyhow::Result<()> {
        let [steps, frames] = std::mem::take(&mut self.turns);
        self.record.add_round(&steps, &frames);
        self.in_turns += self.last_round;
        let can_stay = self.job.is_endless() && self.job.size <= LARGEST_KEPT;
        if can_stay && self.warm_up > QUICK_WARM_UP.max(self.in_turns) {
            return Ok(());
        }
        self.end_process()
    }

    /// Counts hardly change from one process to the next, so only the first is asked for them.
    fn end_process(&mut self) -> anyhow::Result<()> {
        if let Some(process) = self.process.take().filter(|_| self.record.processes == 1) {
            self.record.counted = process.count()?;
        }
        Ok(())
    }
}
