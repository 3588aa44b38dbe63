//! Follows a running check program, and keeps what it says of its latest case.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;
use sparklist_harness::Mistake;
use sparklist_harness::wire::{CallId, Event};

use super::meter::Usage;
use super::{Child, Cost, Outcome, Output};
use crate::text::harmless;

/// Of what one case prints, this much is kept.
pub(super) const KEPT_BYTES: usize = 8 << 10;
/// A case that prints more than this is stopped at once.
const MOST_BYTES: usize = 256 << 20;
/// How long a case may take on the clock, however little of the processor it gets.
const CLOCK_LIMIT: Duration = Duration::from_secs(300);
/// Once a case has failed, this is the time for each later call. It is more than one reading of
/// the meter can add.
const LATER_CALL_LIMIT: Duration = Duration::from_millis(120);
const SAMPLED_CASES: usize = 20;
const SAMPLE_LINES: usize = 6;

/// How much processor time a program may use. Time asleep counts for a tenth as much.
pub struct Limits {
    /// From the start of one case, or one sign of life, to the next.
    pub case: Duration,
    /// For a case that the check says is large.
    pub slow_case: Duration,
    /// For all the cases together.
    pub whole: Duration,
}

/// How a program ended, or why it was stopped.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    /// One case used up this limit.
    CaseTooLong(Duration),
    WholeTooLong,
    Flooded,
    /// It got next to no processor time for minutes.
    #[default]
    Stalled,
}

/// What is known about the latest case, and how the program ended.
#[derive(Default)]
pub struct Transcript {
    pub(super) case: LatestCase,
    pub(super) cases: usize,
    /// The driver's call that the verdict is about.
    pub(super) call: Option<CallId>,
    /// The latest call that the driver began, which may be after that one.
    pub(super) latest_call: Option<CallId>,
    /// When it fails. It comes only if the driver got to the end of its cases.
    pub(super) rule: Option<String>,
    pub(super) typical_case: Option<usize>,
    pub(super) used: Usage,
    /// Whether any event came.
    pub(super) has_started: bool,
    pub(super) passed: bool,
    pub(super) cost: Option<Cost>,
    /// What the check said was wrong with itself.
    pub(super) fault: Option<String>,
    /// A small case in which the learner's code printed something.
    pub(super) sample: Option<LatestCase>,
    /// What the check wants shown after a pass.
    pub(super) summary: String,
    pub(super) ending: Ending,
}

#[derive(Clone, Default)]
pub(super) struct LatestCase {
    pub(super) operation: Option<String>,
    pub(super) diagram: String,
    pub(super) failed: bool,
    pub(super) mistake: Option<Mistake>,
    pub(super) advice: String,
    pub(super) panic: Option<(String, String)>,
    pub(super) printed: String,
    pub(super) printed_bytes: usize,
    /// Rust's runtime says why it aborts, after however much else was printed.
    pub(super) abort_reason: Option<Outcome>,
}

impl Transcript {
    /// Runs the program to its end, or to a limit. `say` gets its lines of results.
    pub fn follow(
        mut child: Child,
        seed: u64,
        limits: &Limits,
        cancel: &dyn Fn() -> bool,
        mut say: Option<&mut dyn FnMut(&str)>,
    ) -> Result<Self> {
        let marker = format!("@{:016x}@", RandomState::new().hash_one(seed));
        child.tell(&format!("{marker} {seed}"));
        let mut transcript = Self::default();
        // Starting a new program can take a while, with a virus scanner about.
        let (mut deadline, mut last_deadline) = (limits.slow_case, limits.whole);
        let (mut case_began, mut clock_began) = (Duration::ZERO, Duration::ZERO);
        transcript.ending = loop {
            let line = match child.next(cancel)? {
                Output::Line(line) => line,
                Output::Running(used) => {
                    transcript.used = used;
                    if used.own_time > deadline {
                        break Ending::CaseTooLong(deadline - case_began);
                    } else if used.own_time > last_deadline {
                        break Ending::WholeTooLong;
                    } else if used.clock_time - clock_began > CLOCK_LIMIT {
                        break Ending::Stalled;
                    }
                    continue;
                }
                Output::Ended(status) => break Ending::Exited(status),
            };
            let Some(event) =
                line.trim_end_matches('\n').strip_prefix(&marker).and_then(Event::decode)
            else {
                transcript.case.print(&line);
                if transcript.case.printed_bytes > MOST_BYTES {
                    break Ending::Flooded;
                }
                continue;
            };
            let used = transcript.used;
            match &event {
                Event::Calling(..) if transcript.case.is_decided() => {
                    deadline = used.own_time + LATER_CALL_LIMIT
                }
                _ if transcript.case.is_decided() => {}
                Event::Began(..) | Event::Calling(..) | Event::Alive => {
                    (case_began, clock_began) = (used.own_time, used.clock_time);
                    deadline = case_began + limits.case;
                }
                Event::Slow => deadline = case_began + limits.slow_case,
                // The check goes on for a moment, to find out which other cases fail.
                Event::Failed(_) | Event::Panicked(..) => {
                    deadline = used.own_time + limits.case / 2;
                    last_deadline = used.own_time + limits.case;
                }
                Event::Said(line) => say.iter_mut().for_each(|say| say(&harmless(line))),
                _ => {}
            }
            transcript.note(event);
        };
        Ok(transcript)
    }

    /// Keeps the latest case as the one to show after a pass, if it printed more than the one kept
    /// so far. An early case is small, and a few lines are enough.
    fn keep_sample(&mut self) {
        let lines = |case: &LatestCase| case.printed.lines().count();
        let is_better = match &self.sample {
            None => lines(&self.case) > 0,
            Some(kept) => {
                self.cases <= SAMPLED_CASES
                    && (lines(kept) + 1..=SAMPLE_LINES).contains(&lines(&self.case))
            }
        };
        if is_better {
            self.sample = Some(self.case.clone());
        }
    }

    fn note(&mut self, event: Event) {
        self.has_started = true;
        // Every event brings a line break of its own.
        if !self.case.is_decided() && self.case.printed.ends_with('\n') {
            self.case.printed.pop();
        }
        if matches!(event, Event::Began(..) | Event::Calling(..) | Event::Passed) {
            self.keep_sample();
        }
        match event {
            Event::Calling(call, ..) => self.latest_call = Some(call),
            Event::Began(..) => self.latest_call = None,
            _ => {}
        }
        let case = &mut self.case;
        match event {
            Event::Named(mistake) => case.mistake = Some(mistake),
            Event::Advice(advice) => case.advice = advice,
            Event::Rule(rule) => self.rule = Some(rule),
            Event::Failed(diagram) if !case.failed => (case.failed, case.diagram) = (true, diagram),
            // After a failure the check runs more cases, to explain it. The failure stands.
            _ if case.is_decided() => {}
            Event::Began(operation, diagram) | Event::Calling(_, operation, diagram) => {
                self.cases += 1;
                self.call = self.latest_call;
                *case = LatestCase { operation: Some(operation), diagram, ..LatestCase::default() };
            }
            Event::Typical(number) => self.typical_case = Some(number),
            Event::Fault(cause) => self.fault = Some(cause),
            Event::Cost(cost) => self.cost = Some(cost),
            Event::Panicked(message, place) => case.panic = Some((message, place)),
            Event::Alive => (case.printed, case.printed_bytes) = (String::new(), 0),
            Event::Passed => self.passed = true,
            Event::Said(summary) => self.summary = summary,
            Event::Failed(_) | Event::Slow => {}
        }
    }
}

impl LatestCase {
    /// Whether the verdict will be about this case, whatever happens next.
    pub(super) fn is_decided(&self) -> bool {
        self.failed || self.panic.is_some()
    }

    fn print(&mut self, line: &str) {
        if self.is_decided() {
            return;
        }
        if line.contains("has overflowed its stack")
            || line.starts_with("fatal runtime error: stack")
        {
            self.abort_reason = Some(Outcome::StackOverflow);
        } else if line.contains("memory allocation of ") && line.ends_with("bytes failed\n") {
            self.abort_reason = Some(Outcome::OutOfMemory);
        } else if self.abort_reason.is_none() {
            if self.printed_bytes <= KEPT_BYTES {
                self.printed += line;
            }
            self.printed_bytes += line.len();
        }
    }
}
