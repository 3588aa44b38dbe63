//! Builds all of an exercise's mutants into one program, since building costs more than running.
//!
//! Each function gets every mutant of its body as an early return, which the program's argument
//! switches on. Where `rustc` finds an error, that mutant is left out and the rest are built again.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use sparklist_course::{Attempt, Build, Checker, Diagnostics, Limits, Verdict};
use sparklist_curriculum::Exercise;

use super::Mutant;

const SWITCH: &str = "
#[doc(hidden)]
pub static MUTANT: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
";
const SET_SWITCH: &str =
    "std::env::args().nth(1).map(|number| exercise::MUTANT.set(number.parse().unwrap()));";

/// Many mutants never end, so they get less time than a learner does.
const LIMITS: Limits = Limits {
    case: Duration::from_millis(200),
    slow_case: Duration::from_secs(3),
    whole: Duration::from_secs(12),
};

/// What became of a mutant.
#[derive(Clone)]
pub enum Found {
    DoesNotCompile,
    Verdict(Box<Verdict>),
    /// It has to be built by itself.
    Nothing,
}

/// A mutant's number, and where its body is in the combined file.
type Placed = (usize, Range<usize>);

pub fn verdicts(checker: &Checker, exercise: &Exercise, mutants: &[Mutant]) -> Result<Vec<Found>> {
    let solution = exercise.solution();
    let attempt = Attempt::new(exercise, &solution);
    let build = Build::new(checker, &attempt)?;
    let mut found = vec![Found::Nothing; mutants.len()];
    let placed = loop {
        let is_left = |number: usize| matches!(found[number], Found::Nothing);
        let (source, placed) = combine(&solution, mutants, is_left);
        let compiled = build.compile(&source, &[])?;
        if compiled.succeeded() {
            break placed;
        }
        let rejected = rejected(&compiled, &placed);
        if rejected.is_empty() {
            return Ok(found);
        }
        rejected.into_iter().for_each(|number| found[number] = Found::DoesNotCompile);
    };
    // Unless the solution itself passes here, a mutant's failure would mean nothing.
    if build.link(SET_SWITCH)?.succeeded() && build.run(&[], &LIMITS)?.passed() {
        for (number, _) in placed {
            found[number] = Found::Verdict(build.run(&[&number.to_string()], &LIMITS)?.into());
        }
    }
    Ok(found)
}

fn combine(
    solution: &str,
    mutants: &[Mutant],
    is_wanted: impl Fn(usize) -> bool,
) -> (String, Vec<Placed>) {
    let wanted = mutants.iter().enumerate().filter(|(number, _)| is_wanted(*number));
    let wanted = wanted.filter_map(|(number, it)| Some((number, it, it.body.clone()?)));
    let (mut text, mut placed, mut copied) = (String::new(), Vec::new(), 0);
    for function in Vec::from_iter(wanted).chunk_by(|a, b| a.2 == b.2) {
        let body = function[0].2.clone();
        text += &solution[copied..body.start];
        text += "{\n";
        for (number, mutant, _) in function {
            let (start, end) = (text.len(), mutant.source.len() - (solution.len() - body.end));
            let changed = &mutant.source[body.start..end];
            text += &format!("if crate::MUTANT.get() == Some(&{number}) {{ return {changed}; }}\n");
            placed.push((*number, start..text.len()));
        }
        text += &solution[body.clone()];
        text += "}";
        copied = body.end;
    }
    (text + &solution[copied..] + SWITCH, placed)
}

/// The mutants that the errors point at.
fn rejected(compiled: &Diagnostics, placed: &[Placed]) -> Vec<usize> {
    let blamed = compiled.errors().filter_map(|error| {
        let mut spans = Vec::from_iter(&error.spans);
        spans.sort_by_key(|span| !span.is_primary);
        spans.into_iter().find_map(|span| {
            let call = std::iter::successors(Some(span), |it| Some(&it.expansion.as_ref()?.span));
            let at = call.last()?.byte_start as usize;
            Some(placed.iter().find(|(_, range)| range.contains(&at))?.0)
        })
    });
    blamed.collect()
}
