//! What a compiler error means for a list, and the change that cures it.
//!
//! A rule reads the error's spans and types, says what caused it, and proposes cures. `rustc` tries
//! each cure before it is shown, so following one never leads back to where the learner was.

mod borrows;
mod error;
mod indices;
mod iterators;
mod moves;
mod mutability;
mod types;

use std::collections::VecDeque;
use std::ops::Range;

use anyhow::Result;

use super::{Build, Diagnostics, code};
use crate::Exercise;
use crate::text::{excerpt, harmless};
use error::Error;

/// How many changed files `rustc` may try for one error.
const MOST_TRIALS: usize = 8;

/// A lesson and one of its headings.
type Section = (&'static str, &'static str);

const LIST_LESSON: &str = "docs/lessons/2-the-list.md";
const BOXES: Section = (LIST_LESSON, "A node needs a box");
const TAKING: Section = (LIST_LESSON, "Push and pop");
const WALKING: Section = (LIST_LESSON, "Walking");
const BORROWS: Section = (LIST_LESSON, "Taking a node out");
const LINK_POINTERS: Section = (LIST_LESSON, "A pointer to the link");
const LENDING: Section = ("docs/lessons/3-pointer-drills.md", "Lending every element");

/// What a rule makes of an error.
#[derive(Default)]
struct Reading {
    cause: String,
    /// The likeliest comes first.
    cures: Vec<Cure>,
    /// What to do if no cure works, where words alone can say.
    otherwise: String,
    /// Where this is taught, if not in the exercise's own section.
    section: Option<Section>,
}

/// A change to the file that keeps every line's number.
struct Cure {
    words: String,
    edits: Vec<(Range<usize>, String)>,
}

/// The two paragraphs that go above `rustc`'s own words.
pub struct Advice {
    pub cause: String,
    pub cure: String,
    /// Whether there is more to the cure than a lesson to read.
    pub has_cure: bool,
}

/// Advice on the first error, if a rule fits it.
pub fn on_first_error(
    build: &Build,
    exercise: &Exercise,
    source: &str,
    compiled: &Diagnostics,
) -> Result<Option<Advice>> {
    let Some(reading) = read(exercise, source, compiled) else { return Ok(None) };
    let cures = if compiled.was_quick() { &reading.cures[..] } else { &[] };
    let trial = best_trial(build, exercise, source, cures, distance(compiled))?;
    let cure = trial.as_ref().map_or(reading.otherwise, |trial| trial.steps.join("\n"));
    let has_cure = !cure.is_empty();
    let lesson = exercise.lesson();
    let (lesson, heading) = reading.section.unwrap_or((&lesson, exercise.section()));
    let tidy = |text: &str| harmless(text.trim_start());
    let cure = tidy(&format!("{cure}\nSee {lesson}, \"{heading}\"."));
    Ok(Some(Advice { cause: tidy(&reading.cause), cure, has_cure }))
}

fn read(exercise: &Exercise, source: &str, compiled: &Diagnostics) -> Option<Reading> {
    let diagnostic = compiled.errors().next()?;
    let error = Error::new(diagnostic, &exercise.path(), source)?;
    match code(diagnostic) {
        "E0072" => types::infinite_size(&error),
        "E0277" => types::question_mark(&error),
        "E0308" => types::mismatch(&error),
        "E0599" => types::no_such_method(&error),
        "E0609" => types::no_such_field(&error).or_else(|| indices::no_list_chosen(&error)),
        "E0610" => indices::field_of_an_index(&error),
        "E0106" | "E0637" | "E0726" => iterators::no_lifetime(&error),
        "E0446" => iterators::private(&error),
        "E0382" => moves::used_after_move(&error),
        "E0507" => moves::out_of_a_borrow(&error),
        "E0509" => moves::out_of_a_list_with_drop(&error),
        "E0597" => moves::outlives_a_variable(&error),
        "E0515" | "E0716" => moves::outlives_a_temporary(&error),
        "E0499" | "E0502" | "E0505" | "E0506" => borrows::conflict(&error),
        "E0384" | "E0594" | "E0596" => mutability::not_mutable(&error),
        "" if error.says(borrows::TOO_SHORT) => borrows::too_short(&error),
        "" if iterators::NO_LIFETIME.iter().any(|words| error.says(words)) => {
            iterators::no_lifetime(&error)
        }
        _ => None,
    }
}

/// The learner's file with one or more cures in it.
#[derive(Clone)]
struct Trial {
    source: String,
    /// Each cure's words, and the lines that it changed.
    steps: Vec<String>,
}

impl Trial {
    fn with(&self, cure: &Cure) -> Self {
        let (mut trial, mut edits) = (self.clone(), cure.edits.clone());
        edits.sort_by_key(|(range, _)| range.start);
        let mut untouched = trial.source.len();
        for (range, new) in edits.into_iter().rev() {
            if range.end <= untouched {
                untouched = range.start;
                trial.source.replace_range(range, &new);
            }
        }
        let lines = changed(&self.source, &trial.source);
        match trial.steps.last_mut().filter(|last| last.starts_with(&cure.words)) {
            Some(last) => *last += &format!("\n{lines}"),
            None => trial.steps.push(format!("{}\n{lines}", cure.words)),
        }
        trial
    }
}

/// The trial that brings the file nearest to compiling. A cure that only exposes another error is
/// tried again together with the cures for that one.
fn best_trial(
    build: &Build,
    exercise: &Exercise,
    source: &str,
    cures: &[Cure],
    start: Distance,
) -> Result<Option<Trial>> {
    let original = Trial { source: source.to_owned(), steps: Vec::new() };
    let mut waiting = VecDeque::from_iter(cures.iter().map(|cure| original.with(cure)));
    let (mut best, mut nearest) = (None, start);
    for number in 0..MOST_TRIALS {
        let Some(trial) = waiting.pop_front() else { break };
        let compiled = build.compile(&trial.source, &["--emit=metadata".into()])?;
        // New errors of a later kind may have been hidden until now, or may be the cure's own.
        // Only the likeliest cure gets the benefit of that doubt.
        let adds_none = distance(&compiled).iter().zip(&start).all(|(new, old)| new <= old);
        let is_nearer = compiled.errors().next().is_some() && distance(&compiled) < nearest;
        if compiled.succeeded() {
            return Ok(Some(trial));
        } else if is_nearer && (adds_none || number == 0) {
            (best, nearest) = (Some(trial), distance(&compiled));
        } else if let Some(next) = read(exercise, &trial.source, &compiled) {
            waiting.extend(next.cures.iter().map(|cure| trial.with(cure)));
        }
    }
    Ok(best)
}

/// How many errors there are in the sizes of types, in names and types, and in borrows. An error
/// of an earlier kind hides those of the later ones, so these are compared in order.
type Distance = [usize; 3];

fn distance(compiled: &Diagnostics) -> Distance {
    let mut distance = Distance::default();
    for error in compiled.errors() {
        let kind = match code(error) {
            "E0072" => 0,
            "E0373" | "E0381" | "E0382" | "E0384" | "E0499" | "E0502" | "E0503" | "E0505"
            | "E0506" | "E0507" | "E0508" | "E0509" | "E0515" | "E0594" | "E0596" | "E0597"
            | "E0713" | "E0716" => 2,
            _ if error.message == borrows::TOO_SHORT => 2,
            _ => 1,
        };
        distance[kind] += 1;
    }
    distance
}

/// The lines of `new` that differ from `old`, each after its number.
fn changed(old: &str, new: &str) -> String {
    let pairs = old.lines().zip(new.lines()).zip(1..).filter(|((old, new), _)| old != new);
    let lines = pairs.map(|((_, new), number)| format!("    line {number}:  {}", new.trim()));
    excerpt(&Vec::from_iter(lines).join("\n"), 6)
}
