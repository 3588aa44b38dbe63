//! `play` and `bench`: one child program, built by cargo from the learner's file, the exercise's
//! adapter and `crates/exercises/src/stage`.

use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::judge::transcript::{Limits, Transcript};
use crate::judge::{Child, Toolkit, cargo_build};
use crate::session::Session;
use crate::{Checkout, Exercise, Outcome, Verdict, files};

/// The program gives a sign of life several times a second, unless it is stuck in a step.
const STUCK: Duration = Duration::from_secs(5);
const LIMITS: Limits =
    Limits { case: STUCK, slow_case: STUCK, whole: Duration::from_secs(1 << 30) };

/// What to do with the learner's code.
#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// Run the show on it.
    Play,
    /// Time it.
    Bench,
}

/// A line to show while it goes on.
pub enum News<'a> {
    /// What is being done.
    Progress(&'a str),
    /// What came of it.
    Result(&'a str),
}

impl Act {
    /// The name of its command.
    pub fn word(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Bench => "bench",
        }
    }

    /// Whether the exercise offers it.
    pub fn suits(self, exercise: &Exercise) -> bool {
        exercise.play.is_some() && (self == Self::Play || exercise.about.bench)
    }
}

/// Runs until the window is closed or the timing is done. Returns a verdict if the code failed.
pub fn perform(
    session: &mut Session,
    exercise: &Exercise,
    act: Act,
    cancel: &dyn Fn() -> bool,
    tell: &mut dyn FnMut(News),
) -> Result<Option<Verdict>> {
    if !act.suits(exercise) {
        let suited = session.course.exercises().iter().filter(|other| act.suits(other));
        let names: Vec<&str> = suited.map(|other| other.name.as_str()).collect();
        bail!("{} has nothing to {}; these do: {}", exercise.name, act.word(), names.join(", "));
    }
    // A wrong answer is worth watching, but its speed means nothing.
    let verdict = session.check(exercise, cancel)?;
    match verdict.outcome {
        Outcome::Passed => {}
        Outcome::Unreadable
        | Outcome::DoesNotCompile
        | Outcome::DoesNotFit
        | Outcome::NotWritten => {
            return Ok(Some(verdict));
        }
        _ if act == Act::Bench => return Ok(Some(verdict)),
        _ => {
            tell(News::Progress("This doesn't pass yet. Watch what the mistake does to the show."))
        }
    }

    tell(News::Progress("Building the show around your code. The first time takes a while."));
    let mut program = build(&session.checkout, exercise, act, cancel, tell)?;
    let scene = exercise.about.scene.as_deref().unwrap_or("lab");
    program.arg(scene).arg(session.checkout.cache().join(format!("{}.gif", exercise.name)));
    // Where an input method stops the window from opening, the program would start itself again
    // without one, and lose its line to the runner.
    program.env("XMODIFIERS", "@im=none");
    if act == Act::Play {
        tell(News::Progress("Running the show on your code. Close its window to end it."));
    }
    let mut say = |line: &str| tell(News::Result(line));
    let transcript =
        Transcript::follow(Child::spawn(program)?, 0, &LIMITS, cancel, Some(&mut say))?;
    Ok(Some(transcript.verdict(exercise)).filter(|verdict| !verdict.passed()))
}

fn build(
    checkout: &Checkout,
    exercise: &Exercise,
    act: Act,
    cancel: &dyn Fn() -> bool,
    tell: &mut dyn FnMut(News),
) -> Result<Command> {
    let folder = checkout.cache().join("stage").join(&exercise.name);
    let source = checkout.read(exercise).with_context(|| exercise.path())?;
    let adapter = exercise.play.as_deref().unwrap_or_default();
    let modules = format!(
        "#[path = {:?}] mod exercise;\n#[path = {:?}] mod adapter;\n",
        folder.join(exercise.path()),
        folder.join("adapter").join("mod.rs"),
    );
    let shared = exercise.shared.iter().map(|(name, text)| (format!("adapter/{name}"), &text[..]));
    let own = [
        (exercise.path(), &source[..]),
        ("adapter/mod.rs".to_owned(), adapter),
        ("modules.rs".to_owned(), &modules),
    ];
    for (name, text) in shared.chain(own) {
        // Cargo goes by the time of a file, so one that hasn't changed is left alone.
        if fs::read_to_string(folder.join(&name)).ok().as_deref() != Some(text) {
            files::write(&folder.join(name), text)?;
        }
    }

    let mut cargo = Toolkit::cargo();
    cargo.args(["build", "--features=stage", "--bin", act.word()]);
    cargo.args((act == Act::Bench).then_some("--release"));
    cargo.env("SPARKLIST_STAGE_MODULES", folder.join("modules.rs"));
    let artifacts = cargo_build(checkout, cargo, cancel, &mut |line| tell(News::Progress(line)))?;
    let program = artifacts.iter().find_map(|artifact| artifact["executable"].as_str());
    Ok(Command::new(program.context("cargo built no program")?))
}
