//! Builds the program. Cargo builds the project's libraries, and `rustc` the two files that differ
//! from one exercise to the next, so nothing under `exercises/` is ever a part of cargo's build.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::Mode;
use crate::judge::diagnostics::Diagnostics;
use crate::judge::{Child, Toolkit, cargo, cargo_build, library, library_arguments};
use crate::{Checkout, Exercise, files};

/// What any adapter can use, beside `exercise` and the exercise's own `crates`.
const LIBRARIES: [&str; 2] = ["sparklist_play", "sparklist_sim"];

/// What turns a `play.rs` into a program. It goes at the end, to leave line numbers as they are.
const PLAY_MAIN: &str = "
#[global_allocator]
static ALLOCATOR: sparklist_play::CappedAllocator = sparklist_play::CappedAllocator;
fn main() { sparklist_play::show(storage) }
";
const BENCH_MAIN: &str = "
fn main() { sparklist_play::bench(storage) }
";

/// What cargo is given to build the libraries that every exercise needs.
pub fn cargo_arguments(mode: Mode) -> Vec<&'static str> {
    let settings: &[&str] = match mode {
        Mode::Play => &["--profile=play"],
        // With `sparklist` named, cargo picks the same features as for `cargo run --release`, and
        // reuses whatever that has built.
        Mode::Bench => &["--release", "--package=sparklist"],
    };
    [&["build", "--lib", "--package=sparklist-play"], settings].concat()
}

/// Builds the libraries, and returns the arguments that give them to `rustc`.
pub fn libraries(
    checkout: &Checkout,
    exercise: &Exercise,
    mode: Mode,
    cancel: &dyn Fn() -> bool,
    progress: &mut dyn FnMut(&str),
) -> Result<Vec<OsString>> {
    let mut cargo = cargo();
    cargo.args(cargo_arguments(mode));
    let crates = exercise.about.crates.iter().map(String::as_str);
    cargo.args(crates.clone().map(|name| format!("--features=sparklist-exercises/{name}")));
    let artifacts = cargo_build(checkout, cargo, cancel, progress)?;

    let mut arguments = Vec::new();
    for name in LIBRARIES.into_iter().chain(crates) {
        arguments.extend(library_arguments(name, &library(&artifacts, name)?));
    }
    Ok(arguments)
}

pub struct Program<'a> {
    pub exercise: &'a Exercise,
    /// The learner's file.
    pub source: &'a str,
    pub mode: Mode,
    pub libraries: Vec<OsString>,
}

impl Program<'_> {
    /// Builds it in an empty folder, and returns its path.
    pub fn build(
        &self,
        toolkit: &Toolkit,
        folder: &Path,
        cancel: &dyn Fn() -> bool,
    ) -> Result<PathBuf> {
        let exercise = self.exercise;
        let (main, optimisation) = match self.mode {
            Mode::Play => (PLAY_MAIN, ["-Copt-level=1", "-Cdebug-assertions=on"]),
            Mode::Bench => (BENCH_MAIN, ["-Copt-level=3", "-Cdebug-assertions=off"]),
        };
        // The adapter and the shared files keep their places, since it names them by their paths.
        let (file, text) = match (self.mode, &exercise.bench) {
            (Mode::Bench, Some(program)) => ("bench.rs", program.clone()),
            _ => ("play.rs", exercise.play.clone().unwrap_or_default() + main),
        };
        let adapter = format!("{}/{file}", exercise.folder);
        files::write(&folder.join(&adapter), &text)?;
        for (name, text) in exercise.shared.iter() {
            files::write(&folder.join("shared").join(name), text)?;
        }
        files::write(&folder.join(exercise.path()), self.source)?;

        let run = |arguments: &[&str]| {
            let mut rustc: Command = toolkit.rustc();
            rustc.current_dir(folder).args(arguments).args(optimisation).args(&self.libraries);
            let built = Diagnostics::collect(Child::spawn_tool(rustc)?, cancel)?;
            ensure!(
                built.succeeded(),
                "can't build the show around your code:\n{}",
                built.first_error()
            );
            Ok(())
        };
        run(&["--crate-type=rlib", "--crate-name=exercise", &exercise.path()])?;
        let program = format!("program{EXE_SUFFIX}");
        run(&[
            &adapter,
            "--extern=exercise=libexercise.rlib",
            "-Cstrip=debuginfo",
            "-o",
            &program,
        ])?;
        Ok(folder.join(program))
    }
}
