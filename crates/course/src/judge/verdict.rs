//! The result of a check, and how it is shown.

use std::{fmt, io};

use super::Cost;
use super::ending::UNDESCRIBED;
use crate::Exercise;
use crate::text::{indented, paragraph};

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every case gave the expected result.
    Passed,
    /// A `todo!()` was reached.
    NotWritten,
    /// The file is missing, or can't be read.
    Unreadable,
    /// The file doesn't compile.
    DoesNotCompile,
    /// The file compiles, but something that the check uses has been changed.
    DoesNotFit,
    /// A case gave another result than expected.
    Wrong,
    /// The code panicked.
    Panicked,
    /// The code ran out of time.
    TimedOut,
    /// The code printed without end.
    Flooded,
    /// The code ran into the cap on memory.
    OutOfMemory,
    /// The code ran out of stack.
    StackOverflow,
    /// The system stopped the program, as for a segmentation fault.
    Crashed,
    /// The program ended before the check did.
    ExitedEarly,
    /// Something that isn't the learner's doing got in the way. It is neither a pass nor a failure.
    Unjudged,
}

/// The result of a check. `{}` gives it as plain text, of bounded length.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How it ended.
    pub outcome: Outcome,
    /// The operation that failed, or else the exercise's name.
    pub operation: String,
    /// The mistake if it was recognised, and otherwise what happened.
    pub name: String,
    /// The smallest failing case or, after a pass, the case that `printed` is from.
    pub diagram: String,
    /// What `rustc` said: its first error, or its warnings.
    pub compiler: String,
    /// What happened.
    pub explanation: String,
    /// The line at which the run went wrong, once the [debugger](crate::debugger) has found it.
    pub line: String,
    /// What to do about it.
    pub advice: String,
    /// What the learner's code printed during that case.
    pub printed: String,
    /// The number of the failing case or, after a pass, of a typical small one.
    pub case: Option<usize>,
    /// After a pass, what one large case cost, if the check measures that.
    pub cost: Option<Cost>,
    /// For the check's author: why it didn't compile. This quotes the check, so `{}` leaves it out.
    pub details: String,
}

impl Verdict {
    pub(crate) fn new(
        outcome: Outcome,
        exercise: &Exercise,
        name: &str,
        explanation: &str,
    ) -> Self {
        Self {
            outcome,
            operation: exercise.name.clone(),
            name: name.to_owned(),
            diagram: String::new(),
            compiler: String::new(),
            explanation: explanation.to_owned(),
            printed: String::new(),
            advice: String::new(),
            case: None,
            line: String::new(),
            cost: None,
            details: String::new(),
        }
    }

    /// The result when `cause`, which isn't the learner's doing, got in the way.
    pub fn unjudged(exercise: &Exercise, cause: &str) -> Self {
        Self::new(Outcome::Unjudged, exercise, "couldn't be judged", cause)
    }

    /// The verdict on a file that can't be read.
    pub fn unreadable(exercise: &Exercise, error: &io::Error) -> Self {
        let (name, path) = (&exercise.name, exercise.path());
        let (what, explanation) = match error.kind() {
            io::ErrorKind::NotFound => (
                "the file is missing",
                format!("There is no {path}.\n`cargo course reset {name}` makes a new one."),
            ),
            _ => ("the file can't be read", format!("{path}: {error}")),
        };
        Self::new(Outcome::Unreadable, exercise, what, &explanation)
    }

    /// Whether the exercise is done.
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Passed
    }

    /// Whether it says anything about the answer. If not, no progress or grade may change.
    pub fn is_judged(&self) -> bool {
        self.outcome != Outcome::Unjudged
    }

    /// Whether it is a failure that says in words what is wrong with this very answer.
    pub fn is_explained(&self) -> bool {
        let has_words = !self.explanation.is_empty() && !UNDESCRIBED.contains(&&*self.explanation);
        has_words && self.is_judged() && !self.passed()
    }

    /// Whether the debugger may find a line to quote.
    pub fn wants_line(&self) -> bool {
        self.case.is_some() && !matches!(self.outcome, Outcome::Passed | Outcome::NotWritten)
    }

    /// The start of its text: all that comes before the quoted line.
    pub fn facts(&self) -> String {
        let (line, advice, compiler, printed) = Default::default();
        Self { line, advice, compiler, printed, ..self.clone() }.to_string()
    }

    /// `✓`, `✗`, `○` for code that has yet to be written, or `?` if it couldn't be judged.
    pub fn sign(&self) -> char {
        match self.outcome {
            Outcome::Passed => '✓',
            Outcome::NotWritten => '○',
            Outcome::Unjudged => '?',
            _ => '✗',
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}: {}", self.sign(), self.operation, self.name)?;
        let when = if self.passed() { "On one small case, your" } else { "Your" };
        let printed = format!("{when} code printed:\n{}", textwrap::indent(&self.printed, "│ "));
        // An error can fill the screen, and its advice to clone is wrong here, so ours goes first.
        let sections = [
            (&self.diagram, indented(&self.diagram)),
            (&self.explanation, paragraph(&self.explanation)),
            (&self.line, paragraph(&self.line)),
            (&self.advice, paragraph(&self.advice)),
            (&self.compiler, indented(&self.compiler)),
            (&self.printed, indented(&printed)),
        ];
        let mut present = sections.iter().filter(|(content, _)| !content.is_empty());
        present.try_for_each(|(_, text)| write!(f, "\n{text}"))
    }
}
