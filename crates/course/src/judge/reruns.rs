//! Gets a check to the end of its cases, even if some of them crash or never end.
//!
//! The verdict is that of the first run. Later runs are told which calls have died, and add only
//! the diagram and the rule for when it fails. The driver finds a rule only at the end of its
//! cases, so if the time or the runs are used up first, there is none.

use std::time::Duration;

use anyhow::Result;
use sparklist_harness::wire::CallId;

use super::build::may_print;
use super::transcript::Ending;
use super::{Attempt, Build, LIMITS, Limits, Outcome, Transcript, Verdict};

/// The processor time for all the later runs together.
const TIME: Duration = Duration::from_millis(2500);
const MOST_RUNS: usize = 30;

pub fn run_to_the_end(build: &Build, attempt: &Attempt) -> Result<Verdict> {
    let run = |arguments: &[String], limits: &Limits| {
        build.follow(attempt.seed, &Vec::from_iter(arguments.iter().map(String::as_str)), limits)
    };
    // What a right answer prints is shown with its case. Otherwise only a failure needs drawing.
    let mut first = run(may_print(attempt.source).then(|| "--draw".into()).as_slice(), &LIMITS)?;
    let verdict = first.verdict(attempt.exercise);
    let is_over = matches!(verdict.outcome, Outcome::Passed | Outcome::Unjudged);
    let Some(failed @ (case, _)) = first.call.filter(|_| !is_over) else { return Ok(verdict) };
    if !first.case.failed && first.case.diagram.is_empty() {
        first.case.diagram = run(&[format!("--only={case}"), died(failed)], &LIMITS)?.case.diagram;
    }

    let (mut arguments, mut time_left) = (vec![format!("--from={case}")], TIME);
    let mut death = first.death().filter(|_| verdict.outcome != Outcome::NotWritten);
    // A call that is named twice died outside the learner's function, where it can't be left out.
    while let Some(argument) = death.map(died).filter(|it| !arguments.contains(it)) {
        arguments.push(argument);
        let again = run(&arguments, &Limits { whole: time_left, ..LIMITS })?;
        time_left = time_left.saturating_sub(again.used.own_time);
        // Code that fails by chance may not fail in the same place twice.
        if again.call != first.call {
            break;
        }
        death = again.death().filter(|_| arguments.len() <= MOST_RUNS && !time_left.is_zero());
        first.rule = again.rule;
    }
    Ok(first.verdict(attempt.exercise))
}

fn died((case, call): CallId) -> String {
    format!("--died={case}.{call}")
}

impl Transcript {
    /// The call that ended the program before its time, if that is worth another run. One that
    /// waits for ever takes ten times as long to stop.
    fn death(&self) -> Option<CallId> {
        let is_one_call = !matches!(self.ending, Ending::WholeTooLong | Ending::Stalled);
        let has_waited = self.used.sleep_time > LIMITS.case;
        self.latest_call.filter(|_| self.rule.is_none() && is_one_call && !has_waited)
    }
}
