//! From a learner's file to a verdict.
//!
//! `rustc` builds the learner's file alone, and then links it with the exercise's check. The
//! program runs, and reports its cases as it goes. [`Build`] takes those three steps; `rejection`
//! decides whose fault it is when one of them fails.

mod advice;
mod build;
mod cargo;
mod child;
pub(crate) mod diagnostics;
pub(crate) mod ending;
mod givens;
// Named here only so that cargo checks it.
#[cfg(test)]
#[expect(dead_code)]
mod instances;
mod meter;
mod rejection;
mod reruns;
mod review;
mod scratch;
mod starter;
pub(crate) mod syntax;
mod toolkit;
pub(crate) mod transcript;
mod verdict;
mod wrapping;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

pub use build::{Build, Phase};
pub use cargo::cargo;
pub(crate) use cargo::{cargo_build, library};
pub(crate) use child::{Child, Output};
pub use diagnostics::Diagnostics;
use diagnostics::{code, rendered};
use rejection::{does_not_compile, does_not_link, unhindered};
pub use sparklist_harness::wire::Cost;
pub(crate) use toolkit::{Harness, Toolkit, library_arguments};
pub use transcript::Limits;
use transcript::Transcript;
pub use verdict::{Outcome, Verdict};

use crate::{Checkout, Exercise, Interrupted};

pub(crate) const LIMITS: Limits = Limits {
    case: Duration::from_secs(1),
    slow_case: Duration::from_secs(10),
    whole: Duration::from_secs(12),
};

/// Warnings that often point at the very mistake, and so are shown with a failure.
const TELLING_WARNINGS: &[&str] = &[
    "unused_variables",
    "unused_assignments",
    "unused_must_use",
    "unreachable_code",
    "unreachable_patterns",
    "unconditional_recursion",
    "unused_comparisons",
    "irrefutable_let_patterns",
    "path_statements",
    "dropping_references",
    "dropping_copy_types",
    "forgetting_references",
    "dangling_pointers_from_locals",
    "dangling_pointers_from_temporaries",
];

/// A learner's file, and how to check it.
pub struct Attempt<'a> {
    /// The exercise that it answers.
    pub exercise: &'a Exercise,
    /// The file's text.
    pub source: &'a str,
    /// Varies the large cases.
    pub seed: u64,
    /// Further seeds to run the same program with. If one changes whether it passes, the check is
    /// at fault.
    pub more_seeds: &'a [u64],
    /// Gets each command, with the scratch folder that it runs in, just before it starts. It may
    /// change the command or replace it, for instance to confine it. Standard input and output
    /// are set afterwards.
    pub wrap: &'a dyn Fn(Phase, &Path, Command) -> Result<Command>,
    /// Asked many times a second. If it says yes, the check ends with [`crate::Interrupted`].
    pub cancel: &'a dyn Fn() -> bool,
}

impl<'a> Attempt<'a> {
    /// An attempt with seed 0 that runs its commands as they are.
    pub fn new(exercise: &'a Exercise, source: &'a str) -> Self {
        Self {
            exercise,
            source,
            seed: 0,
            more_seeds: &[],
            wrap: &|_, _, command| Ok(command),
            cancel: &|| false,
        }
    }
}

/// Checks attempts. Threads can share one.
pub struct Checker {
    pub(crate) toolkit: Toolkit,
}

impl Checker {
    /// Finds `rustc`. The harness is built into the checkout's `target/course` the first time.
    pub fn new(checkout: &Checkout) -> Result<Self> {
        Ok(Self { toolkit: Toolkit::prepare(checkout, &|| false)? })
    }

    /// The folders that the phases read, apart from the scratch folder and the system's own: the
    /// Rust toolchain and the prebuilt libraries. They hold no exercise, check or solution.
    pub fn readable(&self) -> [&Path; 2] {
        [&self.toolkit.sysroot, &self.toolkit.folder]
    }

    /// Gives a verdict on whatever the learner wrote. If the checker itself can't work, the
    /// outcome is [`Outcome::Unjudged`]. The only error is [`Interrupted`].
    pub fn check(&self, attempt: &Attempt) -> Result<Verdict> {
        self.judge(attempt).or_else(|error| unjudged(attempt, error))
    }

    /// Like [`check`](Self::check), with the checker in `kept`. A new one is made if there is none
    /// yet, or if the old one no longer works, as after `rustup update`.
    pub fn check_with(
        kept: &mut Option<Self>,
        checkout: &Checkout,
        attempt: &Attempt,
    ) -> Result<Verdict> {
        let earlier = kept.as_ref().map(|old| old.check(attempt)).transpose()?;
        if let Some(verdict) = earlier.clone().filter(Verdict::is_judged) {
            return Ok(verdict);
        }
        match (Toolkit::prepare(checkout, attempt.cancel).map(|toolkit| Self { toolkit }), earlier)
        {
            (Ok(new), Some(verdict))
                if kept.as_ref().map(Self::readable) == Some(new.readable()) =>
            {
                Ok(verdict)
            }
            (Ok(new), _) => kept.insert(new).check(attempt),
            (Err(error), _) => unjudged(attempt, error),
        }
    }

    fn judge(&self, attempt: &Attempt) -> Result<Verdict> {
        let build = Build::new(self, attempt)?;
        let compiled = unhindered(build.compile(attempt.source, &[])?)?;
        if !compiled.succeeded() {
            return does_not_compile(&build, attempt, &compiled);
        }
        let linked = unhindered(build.link("")?)?;
        if !linked.succeeded() {
            return does_not_link(self, attempt, &linked);
        }
        let mut verdict = reruns::run_to_the_end(&build, attempt)?;
        if let Some(fault) = depends_on_seed(&build, attempt, &verdict)? {
            return Ok(fault);
        }
        verdict.compiler = match verdict.outcome {
            Outcome::Passed => rendered(compiled.warnings().take(3)),
            // While a `todo!()` is left, its function's parameters are bound to be unused.
            _ if attempt.source.contains("todo!(") || !verdict.is_judged() => String::new(),
            _ => {
                let telling = compiled.warnings().filter(|w| TELLING_WARNINGS.contains(&code(w)));
                rendered(telling.take(1))
            }
        };
        Ok(verdict)
    }
}

fn depends_on_seed(build: &Build, attempt: &Attempt, first: &Verdict) -> Result<Option<Verdict>> {
    // A run that meets a limit is too slow to repeat.
    if !matches!(first.outcome, Outcome::Passed | Outcome::Wrong | Outcome::Panicked) {
        return Ok(None);
    }
    for &seed in attempt.more_seeds {
        let other = build.follow(seed, &["--draw"], &LIMITS)?.verdict(attempt.exercise);
        if other.passed() != first.passed() {
            let cause = format!(
                "The check is at fault: seeds {} and {seed} give different results.",
                attempt.seed
            );
            let details = if first.passed() { &other } else { first }.to_string();
            return Ok(Some(Verdict { details, ..Verdict::unjudged(attempt.exercise, &cause) }));
        }
    }
    Ok(None)
}

fn unjudged(attempt: &Attempt, error: anyhow::Error) -> Result<Verdict> {
    match error.is::<Interrupted>() {
        true => Err(error),
        false => Ok(Verdict::unjudged(attempt.exercise, &format!("{error:#}"))),
    }
}
