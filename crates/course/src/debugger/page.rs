//! A step as text: the source, what the line did, and the picture of memory.

use std::ops::RangeInclusive;

use sparklist_harness::probe::{Event, Frame, Note};

use super::names::{all_values, listed};
use super::picture::{self, packed};
use super::recording::{Ending, Recording};
use crate::text::{COLUMNS, harmless};

/// From this width, the source is beside the picture and not above it.
const SIDE_BY_SIDE_COLUMNS: usize = 130;
const FEWEST_SOURCE_ROWS: usize = 5;
/// The source keeps one height, chosen to leave room for the pictures of this many steps.
const MEASURED_STEPS: usize = 40;
/// They are drawn for each key, so there are fewer if their frames hold more values than this.
const MEASURED_VALUES: usize = 4000;
/// Of a longer recording, this many steps are printed.
const MOST_PRINTED_STEPS: usize = 120;

impl Recording {
    /// One step, to fit a screen of this size. It has more rows only if the picture needs them.
    pub fn page(&self, step: usize, whose: &str, columns: usize, rows: usize) -> String {
        let (_, operation) = self.run.operation(step);
        let title = format!("Step {} of {}: {operation}, {whose}", step + 1, self.steps());
        let mut lines = vec![clipped(&title, columns)];
        let rows = rows.saturating_sub(1).max(FEWEST_SOURCE_ROWS);
        if columns >= SIDE_BY_SIDE_COLUMNS {
            let left = (columns * 11 / 20).min(100);
            let source = self.source_rows(step, left, rows - 1);
            let state = self.state(step, columns - left - 3);
            lines.push(String::new());
            lines.extend((0..source.len().max(state.len())).map(|row| {
                let [source, state] = [&source, &state].map(|it| it.get(row).map_or("", |it| it));
                format!("{source:left$} │ {state}")
            }));
        } else {
            let height = |step| self.state(step, columns).len() + 1;
            let measured = (0..self.measured_steps()).chain([step]);
            let left = rows.saturating_sub(measured.clone().map(height).max().unwrap_or(0));
            let longest = measured.map(|step| self.function_lines(step).count() + 1).max();
            let height = left.max(FEWEST_SOURCE_ROWS).min(longest.unwrap_or(rows));
            lines.extend(self.source_rows(step, columns, height));
            lines.resize(1 + height, String::new());
            lines.push("─".repeat(columns.min(COLUMNS)));
            lines.extend(self.state(step, columns));
        }
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn measured_steps(&self) -> usize {
        let mut values = 0;
        let fits = |frame: &&Frame| {
            values += all_values(frame).count();
            values <= MEASURED_VALUES
        };
        self.run.frames.iter().take(MEASURED_STEPS).take_while(fits).count()
    }

    /// Every step, one after the other, each under its line of source.
    pub fn printed(&self) -> String {
        let quoted = self.quote.as_ref().map_or(0, |quote| quote.step);
        let last_first = self.steps().saturating_sub(MOST_PRINTED_STEPS);
        let first = quoted.saturating_sub(MOST_PRINTED_STEPS / 2).min(last_first);
        let end = self.steps().min(first + MOST_PRINTED_STEPS);
        let mut blocks: Vec<String> = (first..end).map(|step| self.printed_step(step)).collect();
        if end - first < self.steps() {
            blocks.insert(
                0,
                format!("These are steps {} to {end} of {}.\n", first + 1, self.steps()),
            );
        }
        blocks.join("\n")
    }

    fn printed_step(&self, step: usize) -> String {
        let line = self.run.line(step);
        let heading = format!("Step {}, line {line}:  {}", step + 1, self.run.code(line).trim());
        let state = self.state(step, COLUMNS - 4).into_iter().filter(|row| !row.is_empty());
        let rows = state.map(|row| format!("    {row}"));
        [clipped(&heading, COLUMNS)].into_iter().chain(rows).map(|row| row + "\n").collect()
    }

    /// The lines of the function that is running, as far as its indentation tells.
    fn function_lines(&self, step: usize) -> RangeInclusive<usize> {
        let frames = &self.run.frames;
        let depth = frames[step].calls.iter().rposition(|call| call.function != "closure");
        let is_entry = |&at: &usize| {
            frames[at].event == Event::Called && Some(frames[at].calls.len() - 1) == depth
        };
        let (current, end) = (self.run.line(step), self.run.source.len());
        let first = (0..=step).rfind(is_entry).map_or(current, |entry| self.run.line(entry));
        let closes = |&line: &usize| {
            self.run.code(line).trim_start().starts_with('}')
                && self.indent(line) <= self.indent(first)
        };
        first.min(current)..=(current..end).find(closes).unwrap_or(end).max(current)
    }

    fn indent(&self, line: usize) -> usize {
        self.run.code(line).chars().take_while(|&c| c == ' ').count()
    }

    /// At most so many rows of that function. The line that has just run has `▶`, and is shown
    /// whole. The verdict's line has `✗`.
    fn source_rows(&self, step: usize, columns: usize, rows: usize) -> Vec<String> {
        let (function, current) = (self.function_lines(step), self.run.line(step));
        let margin = self.indent(*function.start());
        let row = |line: usize| {
            let is_quoted = self.quote.as_ref().is_some_and(|quote| quote.line == line);
            let (cross, arrow) =
                (if is_quoted { '✗' } else { ' ' }, if line == current { '▶' } else { ' ' });
            let code = &self.run.code(line)[self.indent(line).min(margin)..];
            format!("{cross}{arrow}{line:3}  {code}")
        };
        let whole = row(current);
        let (start, rest) =
            whole.split_at(whole.char_indices().nth(columns).map_or(whole.len(), |(at, _)| at));
        let rest = (!rest.is_empty()).then(|| clipped(&format!("{:11}{rest}", ""), columns));

        // The function stays still for as long as the line is in view, with one more below it.
        let room = rows - usize::from(rest.is_some());
        let first =
            ((current + 1).min(*function.end()) + 1).saturating_sub(room).max(*function.start());
        let lines = (first..=*function.end()).take(room);
        let each = |line| match line == current {
            true => [Some(start.to_owned()), rest.clone()],
            false => [Some(clipped(&row(line), columns)), None],
        };
        lines.flat_map(each).flatten().collect()
    }

    /// What the line did, the picture, and the calls that are open.
    fn state(&self, step: usize, columns: usize) -> Vec<String> {
        let mut lines = packed(&self.phrases(step), ";  ", columns);
        if lines.len() > 3 {
            lines.truncate(3);
            lines[2] = clipped(&format!("{};  and more", lines[2]), columns);
        }
        if let Some(quote) = self.quote.as_ref().filter(|quote| quote.step == step) {
            lines.extend(packed(&[format!("✗ Line {} {}.", quote.line, quote.fact)], "", columns));
        }
        lines.push(String::new());
        let (memory, changes) = (self.run.memory(step), self.run.changes(step));
        lines.extend(picture::draw(&memory, changes, &self.indices, columns));

        let calls = &self.run.frames[step].calls;
        if calls.len() > 1 {
            let call = |at: usize| format!("#{} {}:{}", at + 1, calls[at].function, calls[at].line);
            let mut stack: Vec<String> = (0..calls.len()).map(call).collect();
            if stack.len() > 5 {
                stack.splice(1..stack.len() - 3, ["…".to_owned()]);
            }
            stack[0].insert_str(0, "calls  ");
            lines.extend(packed(&stack, " › ", columns));
        }
        lines.iter().map(|line| harmless(line)).collect()
    }

    /// The step's notes. A freed node's element is dropped too, which goes without saying.
    fn noted(&self, step: usize) -> Vec<String> {
        let (notes, freed) = (&self.run.frames[step].notes, self.run.freed(step));
        let is_freed = |name: &str| freed.iter().any(|(_, freed)| *freed == name);
        let phrase = |(note, words): (Note, &str)| {
            let names = notes.iter().filter(|(it, _)| *it == note).map(|(_, name)| name.as_str());
            let names = Vec::from_iter(names.filter(|it| note != Note::Dropped || !is_freed(it)));
            (!names.is_empty()).then(|| format!("{words} {}", listed(&names)))
        };
        let words = [
            (Note::Visited, "looked at"),
            (Note::Compared, "compared"),
            (Note::Arm, "chose the arm in line"),
            (Note::Dropped, "dropped"),
            (Note::WrittenAfterFree, "wrote to the freed node"),
        ];
        let appeared = Vec::from_iter(self.run.changes(step).appeared.iter().map(String::as_str));
        let is_made =
            !appeared.is_empty() && notes.iter().any(|(note, _)| *note == Note::Allocated);
        let made = is_made.then(|| format!("made a node for {}", listed(&appeared)));
        words.into_iter().filter_map(phrase).chain(made).collect()
    }

    fn phrases(&self, step: usize) -> Vec<String> {
        let frame = &self.run.frames[step];
        let function = frame.calls.last().map_or("", |call| &call.function);
        let event = match frame.event {
            Event::Ran => {
                let before = step.checked_sub(1).map(|before| &self.run.frames[before].calls);
                let callee = before.and_then(|calls| calls.get(frame.calls.len()));
                callee.map(|callee| format!("back from {}", callee.function))
            }
            Event::Matched => None,
            Event::Called => Some(format!("{function} is called")),
            Event::Held => Some("the condition is true".into()),
            Event::Failed
                if self.run.code(self.run.line(step)).trim_start().starts_with("let ") =>
            {
                Some("the `else` runs".into())
            }
            Event::Failed => Some("the condition is false".into()),
            Event::Iteration | Event::NextItem => Some("an iteration begins".into()),
            Event::LoopEnded => Some("the loop ends".into()),
            Event::Dropped => Some("variables go out of scope".into()),
            Event::Returned => Some(match self.run.result(step) {
                Some(result) => format!("{function} returns {result}"),
                None => format!("{function} returns"),
            }),
            Event::Stopped => Some("the run stops in this line".into()),
        };
        let ending = match self.run.ending {
            _ if step + 1 < self.steps() => None,
            Ending::Repeats(first) => Some(format!("all is as it was at step {}", first + 1)),
            Ending::Full => Some("the recording stops here, but the code went on".into()),
            Ending::Returned | Ending::Stopped => None,
        };
        let freed = Vec::from_iter(self.run.freed(step).into_iter().map(|(_, name)| name));
        let freed = (!freed.is_empty()).then(|| format!("freed {}", listed(&freed)));
        let changes = self.run.changes(step).phrases().into_iter().chain(freed);
        let phrases = event.into_iter().chain(ending).chain(self.noted(step)).chain(changes);
        let phrases: Vec<String> = phrases.collect();
        if phrases.is_empty() {
            vec!["nothing that is drawn here changed".to_owned()]
        } else {
            phrases
        }
    }
}

/// The text, with `…` in place of whatever doesn't fit.
pub(super) fn clipped(text: &str, columns: usize) -> String {
    match text.chars().count() <= columns {
        true => text.to_owned(),
        false => text.chars().take(columns.saturating_sub(1)).chain(['…']).collect(),
    }
}
