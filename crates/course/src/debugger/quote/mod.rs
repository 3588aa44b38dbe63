//! Finds the line at which a run went wrong.
//!
//! `take` makes a sound list look broken for a line or two, so no line is judged alone. The check
//! says what is wrong at the end, and this looks through the frames for the step that did it. What
//! is said of that step is only what it did: it is never called the bug.

mod endings;
mod work;
mod writes;

use std::ops::Range;

use sparklist_harness::probe::{Blamed, Cause, Event, Note};

use super::changes::Write;
use super::memory::Holder;
use super::recording::{Ending, Run};
use crate::Outcome;

/// A step, and one true thing about its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    /// Counted from 0.
    pub step: usize,
    /// Counted from 1.
    pub line: usize,
    /// What the line did: "moved `prev` to b".
    pub fact: String,
}

/// The quote for a run that failed with this outcome.
pub(super) fn find(run: &Run, outcome: Outcome) -> Option<Quote> {
    let last = run.frames.len() - 1;
    // The recording may have filled up before the operation that failed.
    let first = run.operations.last().map(|(first, _)| *first).filter(|&first| first <= last)?;
    let search = Search { run, outcome, steps: first..last + 1 };
    match (&run.blamed, run.ending) {
        (_, Ending::Repeats(_)) => {
            search.at(last, "began an iteration in the same state as an earlier one")
        }
        // The last write, and the end of the call, are not in the recording.
        (blamed, Ending::Full) => {
            let is_early = |it: &&Blamed| {
                matches!(it.cause, Cause::Allocation | Cause::Visit | Cause::Freed | Cause::Work)
            };
            let early = blamed.as_ref().filter(is_early).and_then(|it| search.blamed(it));
            early
                .or_else(|| search.recursion())
                .or_else(|| search.third_visit())
                .or_else(|| search.busiest_loop())
        }
        (Some(blamed), _) => {
            search.blamed(blamed).or_else(|| search.exit_without(blamed)).or_else(|| search.stop())
        }
        (None, Ending::Stopped) => search.stop(),
        (None, Ending::Returned) => search.exit(),
    }
}

/// The steps of the operation that failed.
struct Search<'a> {
    run: &'a Run,
    outcome: Outcome,
    steps: Range<usize>,
}

impl Search<'_> {
    fn blamed(&self, Blamed { cause, number, name }: &Blamed) -> Option<Quote> {
        let node = self.run.names.in_block(*number);
        let is_held = |write: &Write| match write.holder {
            Some(Holder::Node(place)) => Some(place) == node,
            Some(Holder::Slot(_, slot)) => {
                node.is_none() && slot == *number && !is_index_list(write)
            }
            None => false,
        };
        let link = name.rsplit('.').next().unwrap_or(name);
        match cause {
            Cause::Link => self
                .last_write(|it| is_held(it) && (names_field(it, link) || it.name.ends_with(']')))
                .or_else(|| self.creation(node?))
                .or_else(|| self.freeing(self.linked_to(node?, name)?)),
            Cause::Field => {
                let is_variable = |it: &Write| it.is_local && !it.name.contains(['.', '[']);
                self.last_write(|write| names_field(write, name) && !is_variable(write))
                    .or_else(|| self.last_write(|it| names_field(it, name) && it.old.is_some()))
            }
            Cause::Element => self.last_write(is_held),
            Cause::Freed => self.freeing(node?),
            Cause::Passed => match node {
                Some(node) => self.unlinking(node).or_else(|| self.passing(node)),
                None => self.passing_slot(*number),
            }
            .or_else(|| self.loop_exit()),
            Cause::Visit => {
                let (step, element) = self.notes(Note::Visited).nth(*number)?;
                self.at(step, format!("looked at {element}"))
            }
            Cause::Work => {
                self.comparing().or_else(|| self.busiest_loop()).or_else(|| self.recursion())
            }
            Cause::Allocation => self.allocation(),
            Cause::WriteAfterFree | Cause::Stop => self.stop(),
            Cause::Return => self.recursion(),
        }
    }

    /// What a call's first frame shows was done by its arguments, in the caller's line.
    fn at(&self, step: usize, fact: impl Into<String>) -> Option<Quote> {
        let frame = &self.run.frames[step];
        let line = match (frame.event, &frame.calls[..]) {
            (Event::Called, [.., caller, _]) => caller.line,
            _ => self.run.line(step),
        };
        Some(Quote { step, line, fact: fact.into() })
    }

    fn notes(&self, wanted: Note) -> impl Iterator<Item = (usize, &str)> {
        self.steps.clone().flat_map(move |step| {
            let notes = self.run.frames[step].notes.iter().filter(move |(note, _)| *note == wanted);
            notes.map(move |(_, element)| (step, element.as_str()))
        })
    }
}

/// Whether the write is to this field or, if the field is an array, to a part of it. In a path such
/// as `x[2]`, the index may come first in the code: `sparks[2].x`.
fn names_field(write: &Write, path: &str) -> bool {
    let words = |name: &str| Vec::from_iter(name.split(['.', '[', ']', '*']).map(String::from));
    let (written, mut wanted) = (words(&write.name), words(path));
    wanted.retain(|word| !word.is_empty());
    let is_whole_slot = |word: &String| write.name.ends_with(&format!("[{word}]"));
    let fills_in = write.new.as_ref().is_some_and(|new| new.contains('{'));
    let has_field = !wanted.is_empty() && wanted.iter().all(|word| written.contains(word));
    has_field || (fills_in && wanted.iter().any(is_whole_slot))
}

/// Whether it is a slot of an array of indices, such as the free slots.
fn is_index_list(write: &Write) -> bool {
    let is_number = |text: &String| text.parse::<usize>().is_ok();
    write.name.ends_with(']') && write.old.iter().chain(&write.new).all(is_number)
}

/// A value that isn't a name or a number is set off as code, and cut to a length that reads well.
fn quoted(value: &str) -> String {
    match value.contains(['(', '{', '[', '"']) || matches!(value, "None" | "true" | "false") {
        true => format!("`{}`", crate::debugger::page::clipped(value, 60)),
        false => value.to_owned(),
    }
}
