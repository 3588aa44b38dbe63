//! The step that did too much: a loop, a recursion, a comparison or an allocation.

use std::collections::BTreeMap;

use sparklist_harness::probe::{Event, Note};

use super::{Quote, Search};
use crate::debugger::recording::Ending;

/// Calls this deep are a recursion that follows the length of the list.
const DEEP_CALLS: usize = 10;
const LONG_CHAIN: usize = 100;
/// A loop that is stopped after this many iterations was stopped because of them.
const MANY_ITERATIONS: usize = 50;

impl Search<'_> {
    pub(super) fn third_visit(&self) -> Option<Quote> {
        let mut counts = BTreeMap::new();
        let mut visits = self.notes(Note::Visited);
        let (step, element) =
            visits.find(|(_, it)| *counts.entry(*it).and_modify(|n| *n += 1).or_insert(1) == 3)?;
        self.at(step, format!("looked at {element} for the third time"))
    }

    pub(super) fn allocation(&self) -> Option<Quote> {
        let (step, _) = self.notes(Note::Allocated).last()?;
        self.at(step, "allocated memory")
    }

    /// A function that calls itself many times over, or else a drop that does.
    pub(super) fn recursion(&self) -> Option<Quote> {
        let call = |step: usize| {
            let (called, callers) = self.run.frames[step].calls.split_last()?;
            let open = callers.iter().filter(|it| it.function == called.function).count();
            let is_deep = open >= DEEP_CALLS && self.run.frames[step].event == Event::Called;
            let fact = format!(
                "called `{}` again, inside {open} calls of it that had not returned",
                called.function
            );
            self.at(step, fact).filter(|_| is_deep)
        };
        let drop = |step: usize| {
            let fact = "freed a long chain of nodes, all in one step";
            self.at(step, fact).filter(|_| self.run.freed(step).len() >= LONG_CHAIN)
        };
        self.steps.clone().find_map(call).or_else(|| self.steps.clone().find_map(drop))
    }

    /// The loop that was still going at the end, after more iterations than a small case has nodes.
    pub(super) fn long_loop(&self) -> Option<Quote> {
        let event = |step: &usize| self.run.frames[*step].event;
        let step = self.steps.clone().rfind(|step| event(step) == Event::Iteration)?;
        let of_loop =
            self.steps.clone().rev().filter(|&at| self.run.line(at) == self.run.line(step));
        let of_loop = of_loop.take_while(|step| event(step) != Event::LoopEnded);
        let count = of_loop.filter(|step| event(step) == Event::Iteration).count();
        self.at(step, format!("had begun {count} iterations, and was still going"))
            .filter(|_| count >= MANY_ITERATIONS)
    }

    /// The loop that began the most iterations.
    pub(super) fn busiest_loop(&self) -> Option<Quote> {
        let is_iteration =
            |&it: &usize| matches!(self.run.frames[it].event, Event::Iteration | Event::NextItem);
        let (step, count) = self.busiest(self.steps.clone().filter(is_iteration))?;
        let more = if self.run.ending == Ending::Full { " or more" } else { "" };
        let noun = if count == 1 && more.is_empty() { "iteration" } else { "iterations" };
        self.at(step, format!("began {count}{more} {noun}"))
    }

    /// The line that made the most comparisons.
    pub(super) fn comparing(&self) -> Option<Quote> {
        let (step, count) = self.busiest(self.notes(Note::Compared).map(|(step, _)| step))?;
        let more = if self.run.ending == Ending::Full { " or more" } else { "" };
        self.at(step, format!("made {count}{more} of the comparisons"))
    }

    /// The first of these steps whose line is the most common among them, and how common.
    fn busiest(&self, steps: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
        let mut lines = BTreeMap::new();
        for quote in steps.filter_map(|step| self.at(step, "")) {
            lines.entry(quote.line).or_insert((quote.step, 0)).1 += 1;
        }
        lines.into_values().max_by_key(|(_, count)| *count)
    }
}
