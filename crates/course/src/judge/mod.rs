//! From a learner's file to a verdict.
//!
//! There are three phases, each one process, with no cargo on the way:
//!
//! 1. `rustc` builds the learner's file alone, as a library;
//! 2. `rustc` links that with the exercise's check and the prebuilt harness;
//! 3. the check program runs, and reports its cases as it goes.

mod child;
pub(crate) mod diagnostics;
pub(crate) mod ending;
mod toolkit;
pub(crate) mod transcript;
mod verdict;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

pub(crate) use child::{Child, Output};
use diagnostics::Diagnostics;
pub(crate) use toolkit::{Toolkit, cargo_build};
use transcript::{Limits, Transcript};
pub use verdict::{Cost, Outcome, Verdict};

use crate::{Checkout, Exercise, files};

/// What turns a `check.rs` into a program. It goes at the end, to leave line numbers as they are.
const CHECK_MAIN: &str = "
#[global_allocator]
static ALLOCATOR: harness::memory::Allocator = harness::memory::Allocator;
fn main() { harness::run(check) }
";

const LIMITS: Limits = Limits {
    case: Duration::from_secs(4),
    slow_case: Duration::from_secs(10),
    whole: Duration::from_secs(12),
};

/// One of the three processes that a check takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// `rustc` builds the learner's file. The scratch folder holds nothing else yet.
    Compile,
    /// `rustc` builds the check and links it.
    Link,
    /// The check program runs. The check's source has been deleted.
    Run,
}

/// A learner's file, and how to check it.
pub struct Attempt<'a> {
    /// The exercise that it answers.
    pub exercise: &'a Exercise,
    /// The file's text.
    pub source: &'a str,
    /// Varies the large cases.
    pub seed: u64,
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
        Self { exercise, source, seed: 0, wrap: &|_, _, command| Ok(command), cancel: &|| false }
    }
}

/// Checks attempts. Threads can share one.
pub struct Checker {
    pub(crate) toolkit: Toolkit,
}

impl Checker {
    /// Finds `rustc`. The harness is built into the checkout's `target/course` the first time.
    pub fn new(checkout: &Checkout) -> Result<Self> {
        Ok(Self { toolkit: Toolkit::prepare(checkout)? })
    }

    /// The folders that the phases read, apart from the scratch folder and the system's own: the
    /// Rust toolchain and the prebuilt libraries. They hold no exercise, check or solution.
    pub fn readable(&self) -> [&Path; 2] {
        [&self.toolkit.sysroot, &self.toolkit.folder]
    }

    /// Gives a verdict on whatever the learner wrote. An error means that the checker itself
    /// couldn't work, or was interrupted.
    pub fn check(&self, attempt: &Attempt) -> Result<Verdict> {
        let Attempt { exercise, source, .. } = attempt;
        let libraries = self.toolkit.libraries(&exercise.about.crates, attempt.cancel)?;
        let scratch = self.toolkit.scratch()?;
        let scratch = scratch.path();
        let start = |phase, mut command: Command| {
            command.current_dir(scratch);
            Child::spawn((attempt.wrap)(phase, scratch, command)?)
        };

        // The file keeps its own relative path, so that messages point at the learner's copy.
        files::write(&scratch.join(exercise.path()), source)?;
        let mut rustc = self.toolkit.rustc();
        rustc.args(["--crate-type=rlib", "--crate-name=exercise", &exercise.path()]);
        rustc.args(&libraries);
        let compiled = Diagnostics::collect(start(Phase::Compile, rustc)?, attempt.cancel)?;
        if !compiled.succeeded {
            return Ok(compiled.verdict(exercise));
        }

        // Inline assembly in generic code is assembled in this phase, and can include any file
        // that it can name. So the folder's name can't be guessed.
        let folder = format!("check-{:016x}", RandomState::new().hash_one(()));
        let sources = scratch.join(&folder);
        files::write(&sources.join("check.rs"), &format!("{}{CHECK_MAIN}", exercise.check))?;
        for (name, text) in exercise.shared.iter() {
            files::write(&sources.join(name), text)?;
        }
        let program = format!("check-program{EXE_SUFFIX}");
        let mut rustc = self.toolkit.rustc();
        rustc.args([format!("{folder}/check.rs"), format!("--remap-path-prefix={folder}=check")]);
        rustc.args(["--extern=exercise=libexercise.rlib", "-o", &program]);
        rustc.args(["--allow=warnings", "-Cstrip=debuginfo"]);
        rustc.args(self.toolkit.harness()).args(&libraries);
        let linked = Diagnostics::collect(start(Phase::Link, rustc)?, attempt.cancel)?;
        if !linked.succeeded {
            return Ok(linked.misfit(exercise));
        }
        fs::remove_dir_all(&sources).context("can't clear the scratch folder")?;

        let child = start(Phase::Run, Command::new(scratch.join(program)))?;
        let transcript = Transcript::follow(child, attempt.seed, &LIMITS, attempt.cancel, None)?;
        let mut verdict = transcript.verdict(exercise);
        if verdict.passed() {
            verdict.compiler = compiled.warnings();
        }
        Ok(verdict)
    }
}
