//! Follows a running check program, and keeps what it says of its latest case.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Result;
use sparklist_harness::wire::Event;
use sparklist_harness::{Accident, Mistake};

use super::{Child, Cost, Outcome, Output};
use crate::text::harmless;

/// Of what one case prints, this much is kept.
pub(super) const KEPT_BYTES: usize = 8 << 10;
/// A case that prints more than this is stopped at once.
const MOST_BYTES: usize = 256 << 20;
const MOST_STEPS: usize = 50;
/// After a failure, the check has this long to find out which other cases fail.
const AFTER_FAILURE: Duration = Duration::from_millis(500);

/// How long a program may take.
pub struct Limits {
    /// From the start of one case, or one sign of life, to the next.
    pub case: Duration,
    pub slow_case: Duration,
    pub whole: Duration,
}

/// What is known about the latest case, and how the program ended.
#[derive(Default)]
pub struct Transcript {
    pub(super) case: LatestCase,
    pub(super) cases: usize,
    pub(super) passed: bool,
    pub(super) cost: Option<Cost>,
    /// What the check said was wrong with itself.
    pub(super) fault: Option<String>,
    /// `None` if it had to be stopped.
    pub(super) status: Option<ExitStatus>,
    /// How long it had gone without a sign of progress by then.
    pub(super) silence: Duration,
}

#[derive(Default)]
pub(super) struct LatestCase {
    pub(super) operation: Option<String>,
    pub(super) diagram: String,
    pub(super) suspects: Vec<(Accident, Mistake)>,
    pub(super) failed: bool,
    pub(super) mistake: Option<Mistake>,
    pub(super) advice: String,
    pub(super) steps: Vec<String>,
    pub(super) panic: Option<(String, String)>,
    pub(super) printed: String,
    pub(super) printed_bytes: usize,
    /// Rust's runtime says why it aborts, after however much else was printed.
    pub(super) last_words: Option<Outcome>,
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
        let start = Instant::now();
        let (mut latest, mut allowed) = (start, limits.case);
        while transcript.case.printed_bytes <= MOST_BYTES {
            let line = match child.next((latest + allowed).min(start + limits.whole), cancel)? {
                Output::Line(line) => line,
                Output::Late => break,
                Output::Ended(status) => {
                    transcript.status = Some(status);
                    break;
                }
            };
            let Some(event) =
                line.trim_end_matches('\n').strip_prefix(&marker).and_then(Event::decode)
            else {
                transcript.case.print(&line);
                continue;
            };
            match &event {
                _ if transcript.case.is_decided() => {}
                Event::Failed(_) | Event::Panicked(..) => {
                    (latest, allowed) = (Instant::now(), AFTER_FAILURE)
                }
                Event::Began(..) | Event::Alive => {
                    (latest, allowed) = (Instant::now(), limits.case)
                }
                Event::Slow => allowed = limits.slow_case,
                Event::Said(line) => say.iter_mut().for_each(|say| say(&harmless(line))),
                _ => {}
            }
            transcript.note(event);
        }
        transcript.silence = latest.elapsed();
        Ok(transcript)
    }

    fn note(&mut self, event: Event) {
        let case = &mut self.case;
        // Every event brings a line break of its own.
        if !case.is_decided() && case.printed.ends_with('\n') {
            case.printed.pop();
        }
        match event {
            Event::Named(mistake) => case.mistake = Some(mistake),
            Event::Step(picture) if case.steps.len() < MOST_STEPS => case.steps.push(picture),
            Event::Advice(advice) => case.advice = advice,
            Event::Failed(diagram) if !case.failed => (case.failed, case.diagram) = (true, diagram),
            // After a failure the check runs more cases, to explain it. The failure stands.
            _ if case.is_decided() => {}
            Event::Began(operation, diagram) => {
                self.cases += 1;
                *case = LatestCase { operation: Some(operation), diagram, ..LatestCase::default() };
            }
            Event::Suspected(accident, mistake) => case.suspects.push((accident, mistake)),
            Event::Fault(cause) => self.fault = Some(cause),
            Event::Cost { length, allocations, visits, stack_bytes } => {
                self.cost = Some(Cost { length, allocations, visits, stack_bytes })
            }
            Event::Panicked(message, place) => case.panic = Some((message, place)),
            Event::Alive => (case.printed, case.printed_bytes) = (String::new(), 0),
            Event::Passed => self.passed = true,
            Event::Failed(_) | Event::Step(_) | Event::Slow | Event::Said(_) => {}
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
            self.last_words = Some(Outcome::StackOverflow);
        } else if line.contains("memory allocation of ") && line.ends_with("bytes failed\n") {
            self.last_words = Some(Outcome::OutOfMemory);
        } else if self.last_words.is_none() {
            if self.printed_bytes <= KEPT_BYTES {
                self.printed += line;
            }
            self.printed_bytes += line.len();
        }
    }
}
