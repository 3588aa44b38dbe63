//! The step at which a call was stopped, or returned.

use sparklist_harness::probe::{Blamed, Cause, Event, Kind, Note, Value};

use super::{Quote, Search, quoted};
use crate::Outcome;
use crate::debugger::names::own_name;
use crate::debugger::recording::{Ending, is_first_call};

impl Search<'_> {
    /// The earliest misuse of a freed node, or else the line that didn't finish.
    pub(super) fn stop(&self) -> Option<Quote> {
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

    pub(super) fn loop_exit(&self) -> Option<Quote> {
        let step = self.steps.clone().rfind(|&it| self.run.frames[it].event == Event::LoopEnded)?;
        self.at(step, "ended the loop")
    }

    /// The end of a call that should have changed a link or a field, and never did.
    pub(super) fn exit_without(&self, Blamed { cause, number, name }: &Blamed) -> Option<Quote> {
        let mut quote = self.exit()?;
        let memory = self.run.memory(self.steps.start.min(quote.step));
        let unchanged = match cause {
            Cause::Link => match self.run.names.in_block(*number) {
                Some(node) => Some(format!("`{}.{name}`", memory.node_name(node))),
                None => {
                    let has_slot = |it: &Value| it.kind == Kind::Slots && *number < it.parts.len();
                    let is_shown = memory.roots.iter().any(|root| has_slot(root.value));
                    is_shown.then(|| format!("the `{name}` of slot {number}"))
                }
            },
            Cause::Field => {
                let mut roots = memory.roots.iter().map(|root| root.name.clone());
                roots.find(|root| root.ends_with(&format!(".{name}"))).map(|it| format!("`{it}`"))
            }
            _ => None,
        };
        quote.fact.extend(unchanged.map(|name| format!("; no line changed {name}")));
        Some(quote)
    }

    /// Where the links are behind a closure, the verdict names nodes, and the code has their slots.
    fn element_in(&self, result: &str) -> Option<&str> {
        let variables = &self.run.frames[self.steps.start].calls.last()?.variables;
        let slots = variables.first().filter(|it| it.name == "slots" && it.kind == Kind::Slots)?;
        let slot: usize = result.strip_prefix("Some(")?.strip_suffix(')')?.parse().ok()?;
        own_name(slots.parts.get(slot)?)
    }

    /// The line that returned. A closing brace says nothing, so then it is the line before that.
    pub(super) fn exit(&self) -> Option<Quote> {
        let frames = &self.run.frames;
        let is_return = |&step: &usize| frames[step].event == Event::Returned;
        let returns =
            || self.steps.clone().filter(|it| is_return(it) && frames[*it].calls.len() == 1);
        // A check may drop its list once it has the result.
        let is_drop = |step: &usize| frames[*step].calls[0].function == "drop";
        let returned = returns().rfind(|it| !is_drop(it)).or_else(|| returns().next_back())?;
        // Where the check used several functions to get its result, any of them may be wrong.
        let function = |step: usize| &frames[step].calls[0].function;
        if returns().any(|it| !is_drop(&it) && function(it) != function(returned)) {
            return None;
        }
        if let Some(result) = self.run.result(returned) {
            // A result that is only handed on comes from the call that made it.
            let hands_on =
                |step: &usize| is_return(step) && self.run.result(*step).as_ref() == Some(&result);
            let is_same_call = |step: &usize| *step == returned || frames[*step].calls.len() > 1;
            let made =
                (0..=returned).rev().take_while(|it| hands_on(it) && is_same_call(it)).last()?;
            let element = self.element_in(&result).map(|name| format!(", the slot of {name}"));
            return self
                .at(made, format!("returned {}{}", quoted(&result), element.unwrap_or_default()));
        }
        if !self.run.is_closing_brace(returned) {
            return self.at(returned, "returned");
        }
        let is_line =
            |&step: &usize| !matches!(frames[step].event, Event::Dropped | Event::Returned);
        let call = (0..returned).rfind(|&it| is_first_call(&frames[it]))?;
        let step = (call..returned).rfind(is_line)?;
        // Once a loop has done some work, that says more than its end does.
        let is_round = |&at: &usize| self.run.begins_round(at);
        let round = (call + 1..step).rfind(is_round);
        let is_statement =
            |&at: &usize| matches!(frames[at].event, Event::Ran | Event::Matched | Event::Failed);
        let statement = round.and_then(|round| (round..step).rfind(is_statement));
        if let Some(statement) = statement.filter(|_| frames[step].event == Event::LoopEnded) {
            return self.at(statement, "was the last to run before the loop ended");
        }
        let fact = match frames[step].event {
            Event::LoopEnded => "ended the loop, and then the call ended",
            Event::Failed => "found its condition false, and then the call ended",
            Event::Called => return self.at(returned, "ended the call, with nothing done"),
            _ => "was the last line that its function ran",
        };
        self.at(step, fact)
    }
}
