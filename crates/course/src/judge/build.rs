//! The three phases of a check, each one process, with no cargo on the way.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::process::Command;

use anyhow::{Context, Result};

use super::scratch::Scratch;
use super::{Attempt, Checker, Child, Diagnostics, Limits, Toolkit, Transcript, Verdict};
use crate::files;

/// Puts the macros of `sparklist-printing` in place of the standard ones. Like every addition to a
/// file, it goes at the end, to leave line numbers as they are.
const PRINTING: &str = "\n#[allow(unused_imports)] #[macro_use] extern crate sparklist_printing;\n";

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

/// A scratch folder in which to [`compile`](Self::compile), [`link`](Self::link) and
/// [`run`](Self::run) an answer. [`Checker::check`] does all three.
pub struct Build<'a> {
    toolkit: &'a Toolkit,
    attempt: &'a Attempt<'a>,
    libraries: Vec<OsString>,
    scratch: Scratch,
}

impl<'a> Build<'a> {
    /// Makes the folder, and builds the libraries that the exercise needs.
    pub fn new(checker: &'a Checker, attempt: &'a Attempt<'a>) -> Result<Self> {
        let toolkit = &checker.toolkit;
        let libraries = toolkit.libraries(&attempt.exercise.about.crates, attempt.cancel)?;
        Ok(Self { toolkit, attempt, libraries, scratch: toolkit.scratch()? })
    }

    /// Builds `source` alone, as a library, with these further arguments to `rustc`.
    pub fn compile(&self, source: &str, arguments: &[OsString]) -> Result<Diagnostics> {
        if may_print(source) {
            let arguments = [arguments, &[self.toolkit.printing()]].concat();
            let compiled = self.compile_as_it_is(&format!("{source}{PRINTING}"), &arguments)?;
            // An error must be about the learner's own text, so that is compiled next.
            if compiled.errors().next().is_none() {
                return Ok(compiled);
            }
        }
        self.compile_as_it_is(source, arguments)
    }

    fn compile_as_it_is(&self, source: &str, arguments: &[OsString]) -> Result<Diagnostics> {
        // The file keeps its own relative path, so that messages point at the learner's copy.
        let path = self.attempt.exercise.path();
        files::write(&self.scratch.path().join(&path), source)?;
        let mut rustc = self.toolkit.rustc();
        rustc.args(["--crate-type=rlib", "--crate-name=exercise", &path]).args(arguments);
        self.collect(Phase::Compile, rustc)
    }

    /// Links that library with the exercise's check and the prebuilt harness. The statements in
    /// `setup` will run before the check does.
    pub fn link(&self, setup: &str) -> Result<Diagnostics> {
        self.link_with("harness::memory::Allocator", setup)
    }

    /// The same, with another allocator, named by the path of a unit struct.
    pub(crate) fn link_with(&self, allocator: &str, setup: &str) -> Result<Diagnostics> {
        let exercise = self.attempt.exercise;
        // Inline assembly in generic code is assembled in this phase, and can include any file
        // that it can name. So the folder's name can't be guessed.
        let folder = format!("check-{:016x}", RandomState::new().hash_one(()));
        let sources = self.scratch.path().join(&folder);
        let check = format!(
            "{}\nuse sparklist_instances as _;\n#[global_allocator]\n\
             static ALLOCATOR: {allocator} = {allocator};\n\
             fn main() {{ {setup} harness::run(check) }}\n",
            exercise.check
        );
        // A check names a shared file with a plain `mod`, or by its path in the content folder.
        let folder = format!("{folder}/chapter/exercise");
        let own = self.scratch.path().join(&folder);
        files::write(&own.join("check.rs"), &check)?;
        let is_named = |file: &str| exercise.check.contains(file.trim_end_matches(".rs"));
        let uses_any = exercise.shared.iter().any(|(name, _)| is_named(name));
        for (name, text) in exercise.shared.iter().filter(|_| uses_any) {
            files::write(&own.join(name), text)?;
            files::write(&sources.join("shared").join(name), text)?;
        }
        let mut rustc = self.toolkit.rustc();
        rustc.args([format!("{folder}/check.rs"), format!("--remap-path-prefix={folder}=check")]);
        rustc.args(["--extern=exercise=libexercise.rlib", "-o", &program()]);
        // Nobody sees this phase's warnings or the program's symbols, and both take time.
        rustc.args(["--cap-lints=allow", "-Cstrip=symbols"]);
        rustc.args(self.toolkit.harness()).arg(self.toolkit.instances());
        let linked = self.collect(Phase::Link, rustc)?;
        fs::remove_dir_all(&sources).context("can't clear the scratch folder")?;
        Ok(linked)
    }

    /// Runs the program that was linked, with these arguments.
    pub fn run(&self, arguments: &[&str], limits: &Limits) -> Result<Verdict> {
        Ok(self.follow(self.attempt.seed, arguments, limits)?.verdict(self.attempt.exercise))
    }

    pub(super) fn follow(
        &self,
        seed: u64,
        arguments: &[&str],
        limits: &Limits,
    ) -> Result<Transcript> {
        Transcript::follow(self.start(arguments)?, seed, limits, self.attempt.cancel, None)
    }

    /// The folder that the program runs in.
    pub(crate) fn folder(&self) -> &std::path::Path {
        self.scratch.path()
    }

    fn start(&self, arguments: &[&str]) -> Result<Child> {
        let mut command = Command::new(self.scratch.path().join(program()));
        command.args(arguments);
        Child::spawn(self.wrapped(Phase::Run, command)?)
    }

    fn collect(&self, phase: Phase, mut rustc: Command) -> Result<Diagnostics> {
        rustc.args(&self.libraries);
        Diagnostics::collect(Child::spawn_tool(self.wrapped(phase, rustc)?)?, self.attempt.cancel)
    }

    fn wrapped(&self, phase: Phase, mut command: Command) -> Result<Command> {
        command.current_dir(self.scratch.path());
        (self.attempt.wrap)(phase, self.scratch.path(), command)
    }
}

pub(super) fn may_print(source: &str) -> bool {
    source.contains("print") || source.contains("dbg")
}

fn program() -> String {
    format!("check-program{EXE_SUFFIX}")
}
