//! One case, step by step.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use sparklist_harness::probe::{Blamed, Event, Frame, Kind, Place, RETURNED, Record};

use super::changes::Changes;
use super::memory::Memory;
use super::names::Names;
use super::quote::Quote;
use crate::text::harmless;

/// What the learner's code did in one case, a line at a time. There is at least one step.
pub struct Recording {
    /// The variables and fields that are drawn as arrows to slots.
    pub(super) indices: BTreeSet<String>,
    pub(super) run: Run,
    pub(super) quote: Option<Quote>,
}

/// The frames of a recording, and how they end.
pub(super) struct Run {
    pub source: Vec<String>,
    pub frames: Vec<Frame>,
    /// Each is worked out when it is first needed. Of a long recording, few ever are.
    changes: Vec<OnceLock<Changes>>,
    pub names: Names,
    pub ending: Ending,
    /// What the check called, such as `push(new)`, each with its first step.
    pub operations: Vec<(usize, String)>,
    /// What the check found wrong with the last of them.
    pub blamed: Option<Blamed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Returned,
    /// The last line didn't finish.
    Stopped,
    /// The last frame is the same as this one, and from there the run went round and round.
    Repeats(usize),
    /// There was more than a recording can hold.
    Full,
}

impl Run {
    /// `None` if none of the learner's code ran.
    pub fn new(records: Vec<Record>, source: &str) -> Option<Self> {
        let (mut frames, mut running, mut is_full) = (Vec::new(), None, false);
        let (mut operations, mut blamed) = (Vec::new(), None);
        let case = records.iter().rposition(|record| *record == Record::Case).unwrap_or(0);
        for record in records.into_iter().skip(case) {
            match record {
                Record::Operation(operation) => operations.push((frames.len(), operation)),
                Record::Began { line, depth } => running = Some((line, depth)),
                Record::Frame(frame) => {
                    if ends_idly(&frames, &frame) {
                        frames.pop();
                    }
                    frames.push(frame);
                }
                Record::Blamed(it) => blamed = Some(it),
                Record::Full => is_full = true,
                Record::Case => {}
            }
        }
        let last = frames.last()?;
        let mut ending = match last.event {
            _ if is_full => Ending::Full,
            Event::Returned | Event::Dropped if last.calls.len() == 1 && has_returned(&frames) => {
                Ending::Returned
            }
            _ => Ending::Stopped,
        };
        // A crash leaves no frame of its own.
        if ending == Ending::Stopped && last.event != Event::Stopped {
            let mut stopped = Frame { event: Event::Stopped, notes: Vec::new(), ..last.clone() };
            let (line, depth) = running?;
            stopped.calls.truncate(depth);
            stopped.calls.last_mut()?.line = line;
            frames.push(stopped);
        }
        if let Some((first, again)) = repeat(&frames).filter(|_| ending != Ending::Returned) {
            frames.truncate(again + 1);
            ending = Ending::Repeats(first);
        }

        let names = Names::of(&frames);
        let changes = vec![OnceLock::new(); frames.len()];
        let source = source.trim_start_matches('\u{feff}').lines().map(harmless).collect();
        Some(Self { source, frames, changes, names, ending, operations, blamed })
    }

    /// The operation that a step is part of, and its first step.
    pub fn operation(&self, step: usize) -> (usize, &str) {
        let found = self.operations.iter().rfind(|(first, _)| *first <= step);
        found.map_or((0, ""), |(first, operation)| (*first, operation))
    }

    pub fn memory(&self, step: usize) -> Memory<'_> {
        Memory::new(&self.frames[step], &self.names)
    }

    /// What changed between a step's frame and the one before.
    pub fn changes(&self, step: usize) -> &Changes {
        self.changes[step].get_or_init(|| match self.is_start(step) {
            true => Changes::default(),
            false => Changes::between(&self.memory(step - 1), &self.memory(step)),
        })
    }

    /// The nodes that a step freed, each with its name.
    pub fn freed(&self, step: usize) -> Vec<(Place, &str)> {
        if self.is_start(step) {
            return Vec::new();
        }
        let before = BTreeSet::from_iter(self.names.freed(&self.frames[step - 1]));
        let freed = self.names.freed(&self.frames[step]).into_iter();
        freed
            .filter(|it| !before.contains(it))
            .filter_map(|it| Some((it, self.names.get(it)?)))
            .collect()
    }

    /// Whether whatever came before this step was the check's doing.
    fn is_start(&self, step: usize) -> bool {
        step == 0 || is_first_call(&self.frames[step])
    }

    /// The line that has just run.
    pub fn line(&self, step: usize) -> usize {
        self.frames[step].calls.last().map_or(1, |call| call.line)
    }

    /// The line of the outermost call, if another function is running.
    pub fn caller(&self, step: usize) -> Option<usize> {
        let (outermost, inner) = self.frames[step].calls.split_first()?;
        let is_other =
            inner.iter().any(|it| it.function != "closure" && it.function != outermost.function);
        is_other.then_some(outermost.line)
    }

    /// The text of a line, counted from 1.
    pub fn code(&self, line: usize) -> &str {
        self.source.get(line.wrapping_sub(1)).map_or("", String::as_str)
    }

    /// Whether the step is the end of a block, and no statement.
    pub fn is_closing_brace(&self, step: usize) -> bool {
        let is_end = matches!(self.frames[step].event, Event::Dropped | Event::Returned);
        let code = self.code(self.line(step)).trim_start();
        is_end && code.starts_with('}') && !code.contains("return")
    }

    /// Whether an iteration begins. The check's calls, recursive calls and closures count too.
    pub fn begins_round(&self, step: usize) -> bool {
        let Frame { event, calls, .. } = &self.frames[step];
        match (event, calls.split_last()) {
            (Event::Iteration | Event::NextItem, _) => true,
            (Event::Called, Some((called, callers))) => {
                let is_again = callers.iter().any(|caller| caller.function == called.function);
                callers.is_empty() || is_again || called.function == "closure"
            }
            _ => false,
        }
    }

    /// What the function returned at this step, in words, if it is a value that can be shown.
    pub fn result(&self, step: usize) -> Option<String> {
        let variables = &self.frames[step].calls.last()?.variables;
        let result = variables.iter().find(|variable| variable.name == RETURNED)?;
        let is_none = result.kind == Kind::Null && !result.text.is_empty();
        Some(if is_none { result.text.clone() } else { self.memory(step).text(result) })
            .filter(|text| text != "…")
    }
}

/// Whether this frame begins a call that the check itself made.
pub(super) fn is_first_call(frame: &Frame) -> bool {
    frame.event == Event::Called && frame.calls.len() == 1
}

/// Whether the last frame only worked out a value for the rest of its own line, as `{ None }` does.
fn ends_idly(frames: &[Frame], next: &Frame) -> bool {
    let [.., before, last] = frames else { return false };
    let is_idle = last.event == Event::Ran && last.notes.is_empty() && is_same(before, last);
    is_idle && last.calls.last().map(|it| it.line) == next.calls.last().map(|it| it.line)
}

fn is_same(a: &Frame, b: &Frame) -> bool {
    a.calls == b.calls && a.objects == b.objects
}

fn has_returned(frames: &[Frame]) -> bool {
    let latest = frames.iter().rev().take_while(|frame| !is_first_call(frame));
    latest.filter(|frame| frame.calls.len() == 1).any(|frame| frame.event == Event::Returned)
}

/// The first iteration that begins just as an earlier one did, if all that follows repeats too.
fn repeat(frames: &[Frame]) -> Option<(usize, usize)> {
    let frames = match frames {
        [earlier @ .., last] if last.event == Event::Stopped => earlier,
        all => all,
    };
    let is_iteration = |at: &usize| frames[*at].event == Event::Iteration;
    let last = (0..frames.len()).rev().find(is_iteration)?;
    let period = last - (0..last).rev().find(|&at| is_same(&frames[at], &frames[last]))?;
    let repeats = |at: &usize| is_same(&frames[*at], &frames[at + period]);
    let start = (0..frames.len() - period).rev().take_while(repeats).last()?;
    let first = (start..last).find(is_iteration)?;
    let is_one_call = !frames[first..].iter().any(is_first_call);
    (is_one_call && first + 2 * period < frames.len()).then_some((first, first + period))
}

impl Recording {
    /// How many steps there are.
    pub fn steps(&self) -> usize {
        self.run.frames.len()
    }

    /// The line that has just run at a step.
    pub fn line(&self, step: usize) -> usize {
        self.run.line(step)
    }

    /// The step at which the run went wrong, and what the verdict says of it.
    pub fn quote(&self) -> Option<&Quote> {
        self.quote.as_ref()
    }

    /// The next step that begins an iteration or a call, or else the last step.
    pub fn next_iteration(&self, step: usize) -> usize {
        (step + 1..self.steps()).find(|&at| self.run.begins_round(at)).unwrap_or(self.steps() - 1)
    }

    /// The same, going back.
    pub fn previous_iteration(&self, step: usize) -> usize {
        (0..step).rev().find(|&at| self.run.begins_round(at)).unwrap_or(0)
    }
}
