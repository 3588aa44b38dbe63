//! One run of `rustc`: what it said, and how it ended.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use super::{Child, Output, wrapping};
use crate::text::{excerpt, harmless};

/// Processor time. An exercise compiles in well under a second.
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// An exercise compiles in about a tenth of this.
const MEMORY_LIMIT_BYTES: u64 = 1 << 30;
/// How many times its processor time `rustc` may take on the clock.
const CLOCK_FACTOR: u32 = 10;
const MOST_MESSAGES: usize = 1000;
const SHOWN_LINES: usize = 40;
const DISK_IS_FULL: &str = "The disk is full. Free some space, and try again.";

/// How a run of `rustc` ended.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    /// It went on for minutes, and used little of the processor.
    Stalled,
}

/// The result of one run of `rustc`.
pub struct Diagnostics {
    ending: Ending,
    processor_time: Duration,
    messages: Vec<Diagnostic>,
    /// Whatever else it wrote.
    other: String,
}

impl Diagnostics {
    pub(crate) fn collect(rustc: Child, cancel: &dyn Fn() -> bool) -> Result<Self> {
        Self::collect_within(rustc, TIME_LIMIT, cancel)
    }

    pub(crate) fn collect_within(
        mut rustc: Child,
        limit: Duration,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Self> {
        let (mut messages, mut other) = (Vec::new(), String::new());
        let mut processor_time = Duration::ZERO;
        let ending = loop {
            match rustc.next(cancel)? {
                Output::Line(line) => match serde_json::from_str::<Diagnostic>(&line) {
                    // However many warnings come first, there is room for an error.
                    Ok(message) if is_error(&message) && messages.len() < 2 * MOST_MESSAGES => {
                        messages.push(message)
                    }
                    Ok(message) if messages.len() < MOST_MESSAGES => messages.push(message),
                    Err(_) if line.starts_with("memory allocation of") => {
                        break Ending::OutOfMemory;
                    }
                    Err(_) if other.len() < 4096 => other += &line,
                    _ => {}
                },
                Output::Running(used) if used.own_time > limit => break Ending::OutOfTime,
                Output::Running(used) if used.resident_bytes > MEMORY_LIMIT_BYTES => {
                    break Ending::OutOfMemory;
                }
                Output::Running(used) if used.clock_time > limit * CLOCK_FACTOR => {
                    break Ending::Stalled;
                }
                Output::Running(used) => processor_time = used.own_time,
                Output::Ended(status) => break Ending::Exited(status),
            }
        };
        Ok(Self { ending, processor_time, messages, other })
    }

    /// Whether the code was built.
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether `rustc` could be run on the same code a few more times without a long wait.
    pub(crate) fn was_quick(&self) -> bool {
        self.processor_time < Duration::from_secs(1)
    }

    /// Every error, in the order given.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.messages.iter().filter(|message| is_error(message))
    }

    /// The warnings that point at some code.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.messages.iter().filter(|m| m.level == DiagnosticLevel::Warning && !m.spans.is_empty())
    }

    /// Why `rustc` failed, if the code that it was given is not the reason.
    pub(crate) fn obstacle(&self) -> Option<String> {
        // These say that a prebuilt library is damaged, or was made by another compiler.
        let is_about_a_library = |error| matches!(code(error), "E0460" | "E0514" | "E0786");
        match (self.ending, self.errors().next()) {
            _ if self.succeeded() => None,
            (Ending::OutOfTime | Ending::OutOfMemory, _) => None,
            (_, Some(error)) if is_about_a_library(error) => Some(format!(
                "The checks were built by another version of Rust, or are damaged. Try again, and \
                 if that doesn't help, delete target/course.\nrustc: {}",
                error.message
            )),
            (_, Some(error)) if !error.spans.is_empty() => None,
            (_, Some(error)) => toolchain_failure(error),
            (_, None) if says_disk_is_full(&self.other) => Some(DISK_IS_FULL.to_owned()),
            (_, None) => Some(self.unexplained()),
        }
    }

    fn unexplained(&self) -> String {
        match self.ending {
            Ending::OutOfTime => {
                format!("rustc was stopped after {} s of processor time.", TIME_LIMIT.as_secs())
            }
            Ending::OutOfMemory => {
                format!("rustc was stopped at {} GiB of memory.", MEMORY_LIMIT_BYTES >> 30)
            }
            Ending::Stalled => "rustc did almost nothing for minutes, and was stopped.".to_owned(),
            Ending::Exited(status) => {
                format!("rustc ended with {status}.\n{}", excerpt(&harmless(&self.other), 5))
            }
        }
    }

    /// The first error in full. Later ones often follow from it, so they are only counted.
    pub fn first_error(&self) -> String {
        self.first_error_up_to(|_| false)
    }

    /// The same without `rustc`'s own notes and help, which for a list often say to clone it.
    pub(crate) fn first_error_without_help(&self) -> String {
        self.first_error_up_to(|line| line.starts_with("note:") || line.starts_with("help:"))
    }

    fn first_error_up_to(&self, is_end: impl Fn(&str) -> bool) -> String {
        let Some(first) = self.errors().next() else { return self.unexplained() };
        let whole = rendered([first]);
        let text = Vec::from_iter(whole.lines().take_while(|line| !is_end(line))).join("\n");
        match self.errors().count() - 1 {
            0 => text,
            1 => format!("{text}\n\n(and 1 more error)"),
            more => format!("{text}\n\n(and {more} more errors)"),
        }
    }
}

fn is_error(message: &Diagnostic) -> bool {
    matches!(message.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
        && !message.message.starts_with("aborting due to")
}

fn says_disk_is_full(text: &str) -> bool {
    ["No space left", "not enough space", "quota exceeded"].iter().any(|words| text.contains(words))
}

/// The words for an error that points at no code: the linker's, or one in writing a file.
fn toolchain_failure(error: &Diagnostic) -> Option<String> {
    // The linker's command line is a screenful, and says nothing about the cause.
    let notes = error.children.iter().map(|note| note.message.trim());
    let notes = notes.filter(|note| !note.contains(".rlib\"") && !note.contains("are omitted"));
    let said = harmless(&Vec::from_iter([&error.message[..]].into_iter().chain(notes)).join("\n"));
    let has = |words: &[&str]| words.iter().any(|word| said.contains(word));
    let cause = if says_disk_is_full(&said) {
        DISK_IS_FULL
    } else if error.message.starts_with("linker `") && error.message.ends_with("not found") {
        "Rust can't find a linker. Install a C compiler, as docs/install.md describes."
    } else if has(&["undefined symbol", "undefined reference", "unresolved external"]) {
        // Code can declare a function that exists nowhere.
        return None;
    } else {
        "Rust's tools failed, for a reason that is not in your code."
    };
    Some(format!("{cause}\nrustc: {}", excerpt(&said, 6)))
}

/// An error's code or a lint's name, such as `E0506`. Some errors have none.
pub fn code(message: &Diagnostic) -> &str {
    message.code.as_ref().map_or("", |code| &code.code)
}

/// The place that a message is chiefly about. If that is inside a macro, it is the macro's call.
pub fn place(message: &Diagnostic) -> Option<&DiagnosticSpan> {
    let primary = message.spans.iter().find(|span| span.is_primary)?;
    std::iter::successors(Some(primary), |span| Some(&span.expansion.as_ref()?.span)).last()
}

/// Messages as `rustc` draws them, made to fit a verdict.
pub fn rendered<'a>(messages: impl IntoIterator<Item = &'a Diagnostic>) -> String {
    let text: String = messages.into_iter().filter_map(|m| m.rendered.as_deref()).collect();
    excerpt(wrapping::fit(&harmless(&text)).trim_end(), SHOWN_LINES)
}
