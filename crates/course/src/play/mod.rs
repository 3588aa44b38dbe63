//! `play` and `bench`: one child program, made of the learner's file, the exercise's `play.rs` and
//! the crate `sparklist-play`.

mod background;
mod build;

use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::judge::transcript::{Limits, Transcript};
use crate::judge::{Child, Harness, Toolkit};
use crate::{Checkout, Course, Exercise, Outcome, Verdict};
pub use background::BackgroundBuild;

const DEFAULT_SCENE: &str = "festival";

/// The program reports several times a second, unless it is stuck in the learner's code.
const CALL_TIME_LIMIT: Duration = Duration::from_secs(5);
const LIMITS: Limits = Limits {
    case: CALL_TIME_LIMIT,
    slow_case: CALL_TIME_LIMIT,
    whole: Duration::from_secs(1 << 30),
};

/// What to do with the learner's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Run the show on it.
    Play,
    /// Time it.
    Bench,
}

/// What is happening, for the front end to show.
pub enum Update<'a> {
    /// The program is being built. Cargo said this line, unless it is empty.
    Building(&'a str),
    /// The program has started.
    Running,
    /// The program gave this line of results.
    Output(&'a str),
}

impl Mode {
    /// Whether the exercise has an adapter for this.
    pub fn is_offered_by(self, exercise: &Exercise) -> bool {
        match self {
            Self::Play => exercise.play.is_some(),
            Self::Bench => {
                exercise.bench.is_some() || exercise.play.is_some() && exercise.about.bench
            }
        }
    }

    /// Fails, naming the exercises that offer it, unless this one does.
    pub fn ensure_offered(self, exercise: &Exercise, course: &Course) -> Result<()> {
        if !self.is_offered_by(exercise) {
            let others = course.exercises().iter().filter(|other| self.is_offered_by(other));
            let names: Vec<&str> = others.map(|other| other.name.as_str()).collect();
            let verb = if self == Self::Play { "play" } else { "bench" };
            bail!("{} has nothing to {verb}; these do: {}", exercise.name, names.join(", "));
        }
        Ok(())
    }

    /// Whether an answer with this verdict can be run. A wrong one is worth watching, but its speed
    /// means nothing.
    pub fn accepts(self, verdict: &Verdict) -> bool {
        use Outcome::{DoesNotCompile, DoesNotFit, NotWritten, Unjudged, Unreadable};
        let cannot_run = [Unreadable, DoesNotCompile, DoesNotFit, NotWritten, Unjudged];
        verdict.passed() || (self == Self::Play && !cannot_run.contains(&verdict.outcome))
    }
}

/// Runs until the window is closed or the timing is done. Returns a verdict if the code failed.
pub fn run(
    checkout: &Checkout,
    exercise: &Exercise,
    mode: Mode,
    cancel: &dyn Fn() -> bool,
    tell: &mut dyn FnMut(Update),
) -> Result<Option<Verdict>> {
    tell(Update::Building(""));
    let toolkit = Toolkit::find(checkout, Harness::Optimised)?;
    let scratch = toolkit.scratch()?;
    let libraries = build::libraries(checkout, exercise, mode, cancel, &mut |line| {
        tell(Update::Building(line))
    })?;
    let source = checkout.read(exercise)?;
    let program = build::Program { exercise, source: &source, mode, libraries };

    let mut command = Command::new(program.build(&toolkit, scratch.path(), cancel)?);
    command.arg(exercise.about.scene.as_deref().unwrap_or(DEFAULT_SCENE));
    command.arg(checkout.cache().join(format!("{}.gif", exercise.name)));
    // Where an input method stops the window from opening, the program would start itself again
    // without one, and lose its line to the runner.
    command.env("XMODIFIERS", "@im=none");
    tell(Update::Running);
    let mut say = |line: &str| tell(Update::Output(line));
    let transcript =
        Transcript::follow(Child::spawn(command)?, 0, &LIMITS, cancel, Some(&mut say))?;
    let verdict = transcript.verdict(exercise);
    // X11 exits the program, with status 1, when its window or the display is taken away.
    let was_closed = mode == Mode::Play && verdict.outcome == Outcome::ExitedEarly;
    Ok(Some(verdict).filter(|verdict| !verdict.passed() && !was_closed))
}
