//! Finds the line at which a run went wrong.
//!
//! `take` makes a sound list look broken for a line or two, so no line is judged alone. The check
//! says what is wrong at the end, and this looks through the frames for the step that did it. What
//! is said of that step is only what it did: it is never called the bug.

use std::collections::HashMap;
use std::ops::Range;

use sparklist_harness::probe::{Blamed, Cause, Event, Kind, Note, Place};

use super::changes::Write;
use super::memory::Holder;
use super::names::{listed, unwrapped};
use super::recording::{Ending, Run};
use crate::Outcome;

/// Calls this deep, of one function, are a recursion that follows the length of the list.
const DEEP_CALLS: usize = 20;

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
    let search = Search { run, outcome, steps: run.operation(last).0..last + 1 };
    let is_endless = matches!(outcome, Outcome::TimedOut | Outcome::Flooded | Outcome::OutOfMemory);
    match (&run.blamed, run.ending) {
        (_, Ending::Repeats(_)) => {
            search.at(last, "began an iteration in the same state as an earlier one")
        }
        (Some(blamed), Ending::Full) => match blamed.cause {
            Cause::Allocation => search.allocation(),
            Cause::Visit | Cause::Freed => search.blamed(blamed),
            Cause::Return | Cause::Stop => {
                search.recursion().or_else(|| search.third_visit()).or_else(|| search.long_loop())
            }
            _ => None,
        },
        (Some(blamed), _) => search.blamed(blamed).or_else(|| search.exit_without(blamed)),
        (None, Ending::Full) => {
            search.recursion().or_else(|| search.long_loop().filter(|_| is_endless))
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
        match cause {
            Cause::Link => self
                .last_write(|it| is_held(it) && (names_field(it, name) || it.name.ends_with(']')))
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

    fn writes(&self) -> impl DoubleEndedIterator<Item = (usize, &Write)> {
        let writes = |step: usize| self.run.changes[step].writes.iter().map(move |it| (step, it));
        self.steps.clone().flat_map(writes)
    }

    fn notes(&self, wanted: Note) -> impl Iterator<Item = (usize, &str)> {
        self.steps.clone().flat_map(move |step| {
            let notes = self.run.frames[step].notes.iter().filter(move |(note, _)| *note == wanted);
            notes.map(move |(_, element)| (step, element.as_str()))
        })
    }

    fn last_write(&self, is_it: impl Fn(&Write) -> bool) -> Option<Quote> {
        let (step, write) = self.writes().rfind(|(_, write)| is_it(write))?;
        self.at(step, described(write))
    }

    /// A link that was never written to is as its node was made.
    fn creation(&self, node: Place) -> Option<Quote> {
        let step =
            self.steps.clone().find(|&step| self.run.memory(step).nodes.contains_key(&node))?;
        let is_new = self.run.frames[step].notes.iter().any(|(note, _)| *note == Note::Allocated);
        self.at(step, format!("made the node of {}", self.run.names.get(node)?)).filter(|_| is_new)
    }

    /// The node that a node's link leads to at the end.
    fn linked_to(&self, node: Place, link: &str) -> Option<Place> {
        let memory = self.run.memory(self.steps.end - 1);
        memory.node_of(memory.nodes.get(&node)?.parts.iter().find(|part| part.name == link)?)
    }

    fn freeing(&self, node: Place) -> Option<Quote> {
        let frees = |step: &usize| self.run.changes[*step].freed.iter().any(|it| it.0 == node);
        let step = self.steps.clone().find(frees)?;
        let freed = &self.run.changes[step].freed;
        let mut fact = format!("freed {}", listed(&Vec::from_iter(freed.iter().map(|it| &*it.1))));
        let before = self.run.memory(step - 1);
        let owner = before.roots.iter().find(|root| {
            let is_freed = freed.iter().any(|(node, _)| before.node_of(root.value) == Some(*node));
            root.is_local && unwrapped(root.value).kind == Kind::Owner && is_freed
        });
        if let Some(owner) = owner.filter(|_| self.run.is_closing_brace(step)) {
            fact += &format!(", as `{}` went out of scope", owner.name);
        }
        self.at(step, fact)
    }

    /// The write that took a node out of its list, if none put it back.
    fn unlinking(&self, node: Place) -> Option<Quote> {
        let concerns = |write: &Write| !write.is_local && write.targets.contains(&Some(node));
        let (step, write) = self.writes().rfind(|(_, write)| concerns(write))?;
        let fact = format!("{}, in place of {}", described(write), write.old.as_ref()?);
        self.at(step, fact).filter(|_| write.targets[0] == Some(node) && write.holder.is_some())
    }

    /// The last move of a pointer on to the node or off it, before the walk looks at another.
    fn passing(&self, node: Place) -> Option<Quote> {
        let is_move = |write: &Write| write.holder.is_none() && write.old.is_some();
        let moves =
            || self.writes().filter(|(_, it)| is_move(it) && it.targets.contains(&Some(node)));
        let (first, _) = moves().next()?;
        let name = self.run.names.get(node)?;
        let mut others = self.notes(Note::Visited).filter(|(_, element)| *element != name);
        let end = others.find(|(step, _)| *step > first).map_or(usize::MAX, |(step, _)| step);
        let (step, write) = moves().rfind(|(step, _)| *step < end)?;
        self.at(step, described(write))
    }

    /// The last move of an index on from the slot, or else on to it.
    fn passing_slot(&self, slot: usize) -> Option<Quote> {
        let is_slot = |it: &Option<String>| {
            it.iter().any(|it| *it == slot.to_string() || *it == format!("Some({slot})"))
        };
        let is_move =
            |write: &Write| write.is_local && write.holder.is_none() && write.old.is_some();
        self.last_write(|write| is_move(write) && is_slot(&write.old))
            .or_else(|| self.last_write(|write| is_move(write) && is_slot(&write.new)))
    }

    fn third_visit(&self) -> Option<Quote> {
        let mut counts = HashMap::new();
        let mut visits = self.notes(Note::Visited);
        let (step, element) =
            visits.find(|(_, it)| *counts.entry(*it).and_modify(|n| *n += 1).or_insert(1) == 3)?;
        self.at(step, format!("looked at {element} for the third time"))
    }

    fn allocation(&self) -> Option<Quote> {
        let (step, _) = self.notes(Note::Allocated).last()?;
        self.at(step, "allocated memory")
    }

    /// The earliest misuse of a freed node, or else the line that didn't finish.
    fn stop(&self) -> Option<Quote> {
        let stale = self.steps.clone().find_map(|step| {
            let mut objects = self.run.frames[step].objects.iter();
            let read = objects.find(|it| it.kind == Kind::Invalid && !it.text.is_empty())?;
            self.at(step, format!("read a link from {} after it was freed", read.text))
        });
        let written = self.notes(Note::WrittenAfterFree).next();
        let written = written
            .and_then(|(step, it)| self.at(step, format!("wrote to {it} after it was freed")));
        let last = self.steps.end - 1;
        let fact = match self.outcome {
            Outcome::Panicked => "panicked",
            Outcome::Crashed | Outcome::StackOverflow => "was running when the program crashed",
            _ => "was running when the check stopped the code",
        };
        let stopped = self.at(last, fact).filter(|_| self.run.ending == Ending::Stopped);
        let misuse = stale.into_iter().chain(written).min_by_key(|quote| quote.step);
        misuse.or_else(|| self.recursion()).or_else(|| self.long_loop()).or(stopped)
    }

    fn recursion(&self) -> Option<Quote> {
        let step =
            self.steps.clone().find(|&step| self.run.frames[step].calls.len() > DEEP_CALLS)?;
        let depth = self.run.frames[step].calls.len();
        let function = &self.run.frames[step].calls.last()?.function;
        self.at(step, format!("called `{function}` with {} calls open already", depth - 1))
    }

    /// The loop that was still going at the end, after more iterations than a small case has nodes.
    fn long_loop(&self) -> Option<Quote> {
        let event = |step: &usize| self.run.frames[*step].event;
        let step = self.steps.clone().rfind(|step| event(step) == Event::Iteration)?;
        let of_loop =
            self.steps.clone().rev().filter(|&at| self.run.line(at) == self.run.line(step));
        let of_loop = of_loop.take_while(|step| event(step) != Event::LoopEnded);
        let count = of_loop.filter(|step| event(step) == Event::Iteration).count();
        self.at(step, format!("had begun {count} iterations, and was still going"))
            .filter(|_| count >= 50)
    }

    fn loop_exit(&self) -> Option<Quote> {
        let step = self.steps.clone().rfind(|&it| self.run.frames[it].event == Event::LoopEnded)?;
        self.at(step, "ended the loop")
    }

    /// The end of a call that should have changed a link or a field, and never did.
    fn exit_without(&self, Blamed { cause, number, name }: &Blamed) -> Option<Quote> {
        let mut quote = self.exit()?;
        let memory = self.run.memory(self.steps.start.min(quote.step));
        let unchanged = match cause {
            Cause::Link => self
                .run
                .names
                .in_block(*number)
                .map(|it| format!("{}.{name}", memory.node_name(it))),
            Cause::Field => {
                let mut roots = memory.roots.iter().map(|root| root.name.clone());
                roots.find(|root| root.ends_with(&format!(".{name}")))
            }
            _ => None,
        };
        quote.fact.extend(unchanged.map(|name| format!("; no line changed `{name}`")));
        Some(quote)
    }

    /// The line that returned. A closing brace says nothing, so then it is the line before that.
    fn exit(&self) -> Option<Quote> {
        let frames = &self.run.frames;
        let is_return = |&step: &usize| frames[step].event == Event::Returned;
        let returned = self.steps.clone().rfind(is_return)?;
        if let Some(result) = self.run.result(returned) {
            // A result that is only handed on comes from the call that made it.
            let hands_on =
                |step: &usize| is_return(step) && self.run.result(*step).as_ref() == Some(&result);
            let is_same_call = |step: &usize| *step == returned || frames[*step].calls.len() > 1;
            let made =
                (0..=returned).rev().take_while(|it| hands_on(it) && is_same_call(it)).last()?;
            return self.at(made, format!("returned {}", quoted(&result)));
        }
        if !self.run.is_closing_brace(returned) {
            return self.at(returned, "returned");
        }
        let is_line =
            |&step: &usize| !matches!(frames[step].event, Event::Dropped | Event::Returned);
        let step = (self.steps.start..returned).rfind(is_line)?;
        // Once a loop has done some work, that says more than its end does.
        let is_round = |&at: &usize| self.run.begins_round(at);
        let round = (self.steps.start + 1..step).rfind(is_round);
        let is_statement =
            |&at: &usize| matches!(frames[at].event, Event::Ran | Event::Matched | Event::Failed);
        let statement = round.and_then(|round| (round..step).rfind(is_statement));
        if let Some(statement) = statement.filter(|_| frames[step].event == Event::LoopEnded) {
            return self.at(statement, "was the last to run before the loop ended");
        }
        let fact = match frames[step].event {
            Event::LoopEnded => "ended the loop, and nothing ran after it",
            Event::Failed => "found its condition false, and nothing ran after it",
            Event::Called => return self.at(returned, "ended the call, with nothing done"),
            _ => "was the last to run",
        };
        self.at(step, fact)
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

fn described(Write { name, old, new, targets, .. }: &Write) -> String {
    let is_variable = !name.contains(['.', '[', '*']);
    match (old, new) {
        (Some(_), Some(new)) if is_variable && targets[1].is_some() => {
            format!("moved `{name}` to {new}")
        }
        (Some(old), Some(new)) if is_variable => format!("changed `{name}` from {old} to {new}"),
        (_, Some(new)) => format!("set `{name}` to {}", quoted(new)),
        (old, None) => {
            format!("removed `{name}`, which held {}", old.as_deref().unwrap_or("nothing"))
        }
    }
}

/// A value that isn't a name or a number is set off as code, and cut to a length that reads well.
fn quoted(value: &str) -> String {
    match value.contains(['(', '{', '[', '"']) || matches!(value, "None" | "true" | "false") {
        true => format!("`{}`", super::page::clipped(value, 60)),
        false => value.to_owned(),
    }
}
