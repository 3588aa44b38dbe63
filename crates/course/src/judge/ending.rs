//! What the way that a check program ended means to the learner.

use std::process::ExitStatus;

use sparklist_harness::memory::LIMIT_BYTES;
use sparklist_harness::{Mistake, wire};

use super::transcript::{Ending, KEPT_BYTES, LatestCase, Transcript};
use super::{Outcome, Verdict};
use crate::Exercise;
use crate::text::{excerpt, harmless};

/// How many lines of what the failing case printed are shown.
const SHOWN_LINES: usize = 20;
/// A case that has printed more than this when its time is up was busy printing.
const FLOOD_BYTES: usize = 64 << 10;

/// The name of the verdict on reaching a `todo!()`.
pub const NOT_WRITTEN: &str = "not written yet";

/// What a verdict says when the check has drawn a failure, but not described it.
pub(super) const UNDESCRIBED: [&str; 2] = [
    "The row `yours` is what your code gave, and it differs from `expected`. Look for the first \
     place where they part.",
    "On this case, your code did not do what the task asks for.",
];

impl Transcript {
    pub fn verdict(&self, exercise: &Exercise) -> Verdict {
        let case = &self.case;
        if let Some(fault) = self.fault(exercise) {
            let fault = excerpt(&harmless(&fault), 10);
            return Verdict::unjudged(exercise, &format!("The check is at fault: {fault}"));
        }
        if let Some(cause) = self.interference() {
            let said = if self.has_started { String::new() } else { case.shown_output(5) };
            return Verdict::unjudged(exercise, format!("{cause}\n{said}").trim_end());
        }
        let bounded = |text: &str| excerpt(&harmless(text), 30);
        let succeeded = matches!(self.ending, Ending::Exited(status) if status.success());
        if self.passed && !case.is_decided() && succeeded {
            let name = match self.cases {
                0 | 1 => "passed".to_owned(),
                cases => format!("passed all {cases} cases"),
            };
            let sample = self.sample.clone().unwrap_or_default();
            return Verdict {
                diagram: bounded(if self.summary.is_empty() {
                    &sample.diagram
                } else {
                    &self.summary
                }),
                printed: sample.shown_output(SHOWN_LINES / 2),
                cost: self.cost,
                case: self.typical_case,
                ..Verdict::new(Outcome::Passed, exercise, &name, "")
            };
        }
        let (outcome, what) = self.what_happened(exercise);
        let Mistake { name, mut explanation } = case.mistake.clone().unwrap_or(what);
        if let Some(rule) = self.rule.as_ref().filter(|rule| !rule.is_empty()) {
            explanation += if explanation.contains('\n') { "\n" } else { " " };
            explanation += rule;
        }
        let explanation = shorten_paths(&harmless(&explanation), &exercise.path());
        Verdict {
            operation: bounded(case.operation.as_ref().unwrap_or(&exercise.name)),
            diagram: bounded(&case.diagram),
            advice: bounded(&case.advice),
            printed: case.shown_output(SHOWN_LINES),
            case: self.call.map(|(case, _)| case),
            ..Verdict::new(outcome, exercise, &bounded(&name), &explanation)
        }
    }

    /// What stopped the program from outside, if anything did before its verdict was known.
    fn interference(&self) -> Option<&'static str> {
        match self.ending {
            _ if self.case.is_decided() => None,
            Ending::Stalled => Some(
                "The check got almost no processor time for minutes. The machine is very busy, or \
                 the check was paused.",
            ),
            // Hang-up, interrupt, kill and terminate: no mistake in a list sends these.
            Ending::Exited(status) if matches!(signal(status), Some(1 | 2 | 9 | 15)) => Some(
                "Something outside the course killed the check. The machine may be out of memory.",
            ),
            Ending::Exited(_) if !self.has_started => Some("The check program didn't start."),
            _ => None,
        }
    }

    /// What is wrong with the check itself, if anything.
    fn fault(&self, exercise: &Exercise) -> Option<String> {
        let case = &self.case;
        let Some((message, place)) = &case.panic else { return self.fault.clone() };
        let place = place.replace('\\', "/");
        // The standard library panics on behalf of either side, so it counts as the learner's
        // once a case has begun. A check that catches a panic in their call says so.
        let is_in_check = place.starts_with("check/") || place.contains("harness/");
        let is_theirs =
            place.contains(&exercise.path()) || case.failed || case.failed_an_assertion();
        let is_ours = !is_theirs && (is_in_check || self.cases == 0);
        is_ours.then(|| format!("it panicked at {place}: {message}"))
    }

    fn what_happened(&self, exercise: &Exercise) -> (Outcome, Mistake) {
        let case = &self.case;
        let told = |outcome, name, explanation: &str| (outcome, Mistake::new(name, explanation));
        if let Some((message, place)) = &case.panic {
            let place = place.replace('\\', "/");
            let place = place.find(&exercise.path()).map_or(&place[..], |start| &place[start..]);
            return if case.failed_an_assertion() {
                told(Outcome::Wrong, "it failed an assertion of the check", message)
            } else if wire::is_todo(message) {
                told(
                    Outcome::NotWritten,
                    NOT_WRITTEN,
                    &format!("Replace the `todo!()` at {place}."),
                )
            } else {
                told(Outcome::Panicked, "it panicked", &format!("Panic at {place}:\n    {message}"))
            };
        }
        if case.failed {
            return told(Outcome::Wrong, "not the expected result", difference(&case.diagram));
        }
        match (self.ending, case.abort_reason) {
            (_, Some(Outcome::StackOverflow)) => told(
                Outcome::StackOverflow,
                "the stack overflowed",
                "Calls went so deep that the stack overflowed. Either a recursion never reaches its \
                 base case, or there is one call for each node of a long list.",
            ),
            (_, Some(_)) => told(
                Outcome::OutOfMemory,
                "it ran out of memory",
                &format!(
                    "Your code asked for more than {} MiB, and was stopped. Look for a loop that \
                     allocates and never ends.",
                    LIMIT_BYTES >> 20
                ),
            ),
            (Ending::Exited(status), None) => ending(status),
            (Ending::WholeTooLong, None) => told(
                Outcome::TimedOut,
                "it took too long",
                "The cases should take a moment in all. Yours were stopped at this one.",
            ),
            (Ending::CaseTooLong(limit), None) if case.printed_bytes <= FLOOD_BYTES => told(
                Outcome::TimedOut,
                "it never finished",
                &format!(
                    "Your code used up the {} s that this case gets, and was stopped. Look for a \
                     loop that gets no nearer to its end or, if the case is large, for a walk that \
                     is repeated far too often.",
                    limit.as_secs_f32()
                ),
            ),
            (_, None) => told(
                Outcome::Flooded,
                "it printed without end",
                "Your code kept printing, and was stopped. Look for a loop that never ends.",
            ),
        }
    }
}

fn difference(diagram: &str) -> &'static str {
    let has_row = |label| diagram.lines().any(|line| line.starts_with(label));
    if has_row("expected") && has_row("yours") { UNDESCRIBED[0] } else { UNDESCRIBED[1] }
}

/// Generic code is compiled with the check, which may spell the learner's `path` in full.
fn shorten_paths(text: &str, path: &str) -> String {
    let shorten = |word: &str| match word.replace('\\', "/").find(path) {
        Some(start) if word[..start].ends_with(['/', '\\']) => word[start..].replace('\\', "/"),
        _ => word.to_owned(),
    };
    text.split_inclusive(char::is_whitespace).map(shorten).collect()
}

/// What it means for a program to end this way without a word.
fn ending(status: ExitStatus) -> (Outcome, Mistake) {
    // A segmentation fault on Unix, and an access violation on Windows.
    let bad_address = signal(status) == Some(11) || status.code() == Some(0xC000_0005_u32 as i32);
    match status.code() {
        _ if bad_address => {
            let explanation = "A segmentation fault: your code followed a pointer to memory that \
                               isn't its own. The pointer was null, freed or never set.";
            (Outcome::Crashed, Mistake::new("it crashed with a segmentation fault", explanation))
        }
        Some(code @ 0..=255) => {
            let explanation = format!(
                "The program exited with status {code} before the checks had finished. Return \
                 from your function instead of calling `process::exit`."
            );
            (Outcome::ExitedEarly, Mistake::new("it exited early", explanation))
        }
        _ => (Outcome::Crashed, Mistake::new("it crashed", format!("It ended with {status}."))),
    }
}

#[cfg(unix)]
fn signal(status: ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

#[cfg(not(unix))]
fn signal(_: ExitStatus) -> Option<i32> {
    None
}

impl LatestCase {
    /// Returning is passing, so a check may judge with `assert_eq!` alone.
    fn failed_an_assertion(&self) -> bool {
        self.panic.as_ref().is_some_and(|(message, place)| {
            message.starts_with("assertion") && place.replace('\\', "/").starts_with("check/")
        })
    }

    /// The first lines that the learner's code printed.
    fn shown_output(&self, lines: usize) -> String {
        let printed = harmless(&self.printed);
        let first = Vec::from_iter(printed.trim_end().lines().take(lines));
        let is_all =
            self.printed_bytes <= KEPT_BYTES && printed.trim_end().lines().count() <= lines;
        excerpt(&first.join("\n"), lines) + if is_all { "" } else { "\n… and more" }
    }
}
