//! `cargo xtask lines`: measures the line that a verdict quotes.
//!
//! Every solution and listed answer must give a recording. A mutant's changed line is known, so
//! its quoted line is compared with that.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rayon::prelude::*;
use sparklist_course::debugger::{EndedDifferently, Recording};
use sparklist_course::{Attempt, Checker, Checkout, Outcome, Verdict};
use sparklist_curriculum::{CONTENT, Course, Exercise};

use crate::mutants;

/// At least this share of wrong answers must get a line.
const LEAST_PERCENT: usize = 90;

#[derive(clap::Args)]
pub struct Args {
    /// Exercises, or chapters by their numbers [default: all]
    names: Vec<String>,
    /// Try only the solutions and the answers in answers.toml
    #[arg(long, conflicts_with = "only_mutants")]
    only_answers: bool,
    /// Try only the mutants
    #[arg(long)]
    only_mutants: bool,
    /// Print every quoted line
    #[arg(long)]
    show: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    Right,
    Quoted,
    ChangedLine,
    NextSteps,
    UsesVariable,
    Elsewhere,
    NoLine,
    NoRecording,
}

impl Found {
    fn words(self) -> &'static str {
        match self {
            Self::Right => "right answers were recorded",
            Self::Quoted => "listed wrong answers have a line",
            Self::ChangedLine => "mutants: it is the changed line",
            Self::NextSteps => "mutants: it is one of the two steps after the change",
            Self::UsesVariable => "mutants: it uses a variable that the changed line sets",
            Self::Elsewhere => "mutants: it is another line",
            Self::NoLine => "wrong answers have no line",
            Self::NoRecording => "have no recording",
        }
    }
}

/// Returns whether everything was recorded, and enough wrong answers have a line.
pub fn run(checkout: &Checkout, args: &Args) -> Result<bool> {
    let course = Course::load(&checkout.root().join(CONTENT))?;
    let checker = Checker::new(checkout)?;
    let exercises = course.select(&args.names)?;
    let all = exercises.par_iter().map(|exercise| measure(&checker, exercise, args));
    let all = all.collect::<Result<Vec<_>>>()?.concat();

    let mut counts = BTreeMap::new();
    all.iter().for_each(|found| *counts.entry(*found).or_insert(0) += 1);
    counts.iter().for_each(|(found, count)| println!("{count:5} {}", found.words()));
    let wrong = all.iter().filter(|found| **found != Found::Right).count();
    let quoted = all.iter().filter(|it| (Found::Quoted..Found::NoLine).contains(it)).count();
    println!("{quoted} of {wrong} wrong answers have a line.");
    Ok(!all.contains(&Found::NoRecording) && quoted * 100 >= wrong * LEAST_PERCENT)
}

fn measure(checker: &Checker, exercise: &Exercise, args: &Args) -> Result<Vec<Found>> {
    let mut tried: Vec<(String, String, Verdict, bool)> = Vec::new();
    if !args.only_mutants {
        let mut sources = vec![("solution".to_owned(), exercise.solution())];
        for answer in exercise.answers() {
            sources.push((answer.name.clone(), exercise.answered(answer)?));
        }
        for (name, source) in sources {
            let verdict = checker.check(&Attempt::new(exercise, &source))?;
            tried.push((name, source, verdict, false));
        }
    }
    if !args.only_answers {
        let failing = mutants::judged(checker, exercise)?.into_iter().filter(|it| !it.1.passed());
        tried.extend(failing.map(|(mutant, verdict)| (mutant.name, mutant.source, verdict, true)));
    }
    // The compiler has its own line for a file that doesn't get as far as running.
    let has_not_run = [Outcome::DoesNotCompile, Outcome::DoesNotFit, Outcome::NotWritten];
    tried.retain(|(.., verdict, _)| !has_not_run.contains(&verdict.outcome));
    tried.retain(|(.., verdict, _)| verdict.case.is_some() || !verdict.passed());

    let one = |(name, source, mut verdict, is_mutant): (String, String, Verdict, bool)| {
        let recording = checker.debug(&Attempt::new(exercise, &source), &mut verdict);
        let found = match &recording {
            Err(_) if verdict.case.is_none() => Found::NoLine,
            Err(error) if error.is::<EndedDifferently>() && !verdict.passed() => Found::NoLine,
            Err(_) => Found::NoRecording,
            Ok(_) if verdict.passed() => Found::Right,
            Ok(recording) if recording.quote().is_none() => Found::NoLine,
            Ok(recording) if is_mutant => compare(recording, &exercise.solution(), &source),
            Ok(_) => Found::Quoted,
        };
        if found >= Found::NoLine || (args.show && found != Found::Right) {
            let said = recording.map_or_else(|error| format!("{error:#}"), |_| verdict.line);
            println!("{found:?}: {}, {name} ({})\n  {said}", exercise.name, verdict.name);
        }
        found
    };
    Ok(tried.into_iter().map(one).collect())
}

/// How a mutant's quoted line is related to the lines that were changed.
fn compare(recording: &Recording, solution: &str, mutant: &str) -> Found {
    let Some(quote) = recording.quote() else { return Found::NoLine };
    let pairs = (1..).zip(solution.lines().zip(mutant.lines()));
    let changed = Vec::from_iter(pairs.filter(|(_, (old, new))| old != new));
    let is_changed = |line| changed.iter().any(|(number, _)| *number == line);
    // A deleted statement has no step. It would have run between the lines on each side of it.
    let passes_deletion = |step: usize| {
        let between = recording.line(step)..recording.line(step + 1);
        let is_last_in_block = |line| line == between.start + 1;
        let mut deleted = changed.iter().filter(|(_, (_, new))| new.trim().is_empty());
        deleted.any(|(line, _)| between.contains(line) || is_last_in_block(*line))
    };
    let mut steps_before = quote.step.saturating_sub(2)..quote.step;
    let used = words(mutant.lines().nth(quote.line - 1).unwrap_or_default());
    let mut set = changed.iter().filter_map(|(_, (old, _))| assigned(old));
    if is_changed(quote.line) {
        Found::ChangedLine
    } else if steps_before.any(|step| is_changed(recording.line(step)) || passes_deletion(step)) {
        Found::NextSteps
    } else if set.any(|variable| used.contains(variable)) {
        Found::UsesVariable
    } else {
        Found::Elsewhere
    }
}

fn words(code: &str) -> BTreeSet<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').collect()
}

/// The last name before the `=` or `+=` of a line.
fn assigned(line: &str) -> Option<&str> {
    let (left, _) = [" = ", " += ", " -= "].into_iter().find_map(|sign| line.split_once(sign))?;
    left.rsplit(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty())
}
