//! The debugger: runs one case again, on a copy of the learner's file with probes in it.
//!
//! A verdict always comes from the untouched file. The copy only shows how the run went, so if it
//! doesn't build, or ends differently, there is no recording and no quoted line.

mod changes;
mod instrument;
mod memory;
mod names;
mod page;
mod picture;
mod quote;
mod recording;

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sparklist_harness::probe::{Encoding, RECORDING};

use crate::judge::{Build, Limits};
use crate::text::COLUMNS;
use crate::{Attempt, Checker, Outcome, Verdict};
pub use quote::Quote;
pub use recording::Recording;
use recording::{Ending, Run};

/// Probes make a case slower, but they stop once the recording is full.
const LIMITS: Limits = Limits {
    case: Duration::from_secs(5),
    slow_case: Duration::from_secs(10),
    whole: Duration::from_secs(12),
};

/// The check's allocator, with a note of every block.
const ALLOCATOR: &str = "harness::probe::Allocator";

/// The code doesn't do the same each time, as when it depends on the order of a `HashMap`.
#[derive(Debug, thiserror::Error)]
#[error("the case ended differently when it was run again")]
pub struct EndedDifferently;

impl Checker {
    /// Records the case that `verdict` is about: the one that failed, or after a pass a typical one.
    /// A failing verdict gains its quoted line. An error says why there are no steps to show.
    pub fn debug(&self, attempt: &Attempt, verdict: &mut Verdict) -> Result<Recording> {
        let case = verdict.case.context("this verdict is not about one case")?;
        let probed = instrument::instrument(attempt.source).context("the file is too large")?;
        let build = Build::new(self, attempt)?;
        let mut arguments = Vec::from(self.toolkit.harness());
        arguments.push("--cap-lints=allow".into());
        let never_ends = matches!(
            verdict.outcome,
            Outcome::TimedOut | Outcome::Flooded | Outcome::OutOfMemory | Outcome::StackOverflow
        );
        let mut built = build.compile(&probed.text, &arguments)?;
        if built.succeeded() {
            built = build.link_with(ALLOCATOR, &format!("harness::probe::start({never_ends});"))?;
        }
        if !built.succeeded() {
            let cause = anyhow::anyhow!(built.first_error());
            return Err(cause.context("the debugger's copy of this file doesn't compile"));
        }

        let again = build.run(&[&format!("--only={case}")], &LIMITS)?;
        let text =
            fs::read_to_string(build.folder().join(RECORDING)).context("nothing was recorded")?;
        let mut encoding = Encoding::default();
        let records = text.lines().map_while(|line| encoding.decode(line));
        let run = Run::new(records.collect(), attempt.source);
        let run = run.context("this case runs no line of the file")?;
        let is_cut_short = never_ends && matches!(run.ending, Ending::Full | Ending::Repeats(_));
        let is_alike = again.outcome == verdict.outcome
            && (verdict.passed() || again.diagram == verdict.diagram);
        ensure!(is_alike || is_cut_short, EndedDifferently);

        let quote = verdict.wants_line().then(|| quote::find(&run, verdict.outcome)).flatten();
        if let Some(Quote { step, line, fact }) = &quote {
            let code = page::clipped(run.code(*line).trim(), COLUMNS - 8);
            let place = format!("{}:{line}", attempt.exercise.path());
            let caller = run.caller(*step).filter(|caller| caller != line);
            let caller = caller.map(|line| format!(", in a call from line {line}"));
            let caller = caller.unwrap_or_default();
            // A panic's facts have given the place already.
            verdict.line = match verdict.explanation.contains(&format!("{place}:")) {
                true => format!("That line{caller}:\n    {code}"),
                false => format!("{place} {fact}{caller}:\n    {code}"),
            };
        }
        Ok(Recording { indices: probed.indices, run, quote })
    }
}
