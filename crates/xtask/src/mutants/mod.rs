//! `cargo xtask mutants`: searches for holes in the checks.
//!
//! A mutant is a solution with one small change in a part that the learner writes. Every mutant
//! that compiles must fail with an explanation, unless the exercise's `equivalents.toml` says why
//! it is still a right answer. Each line there is `"the mutant's name" = "the reason"`.

mod changes;
mod combined;
mod independence;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use sparklist_course::{Attempt, Checker, Checkout, Outcome, Verdict};
use sparklist_curriculum::{CONTENT, Course, Exercise};
use sparklist_io::files;

pub use changes::{Mutant, mutants};

const EQUIVALENTS: &str = "equivalents.toml";

#[derive(clap::Args)]
pub struct Args {
    /// Exercises, or chapters by their numbers [default: all]
    names: Vec<String>,
    /// Read the exercises from this folder
    #[arg(long, value_name = "FOLDER")]
    content: Option<PathBuf>,
    /// Print every mutant's verdict
    #[arg(long)]
    show: bool,
}

/// Reasons, by the name of the mutant.
type Equivalents = BTreeMap<String, String>;

/// Returns whether no hole was found.
pub fn run(checkout: &Checkout, args: &Args) -> Result<bool> {
    let content = args.content.clone().unwrap_or_else(|| checkout.root().join(CONTENT));
    let course = Course::load(&content)?;
    let checker = Checker::new(checkout)?;
    let search = |exercise: &&Exercise| {
        let equivalents = equivalents(&content.join(&exercise.folder).join(EQUIVALENTS))?;
        let judged = judged(&checker, exercise).with_context(|| exercise.name.clone())?;
        let (tally, text) = report(exercise, &judged, &equivalents, args.show)?;
        print!("{text}");
        Ok(tally)
    };
    let exercises = course.select(&args.names)?;
    let tallies: Vec<Tally> = exercises.par_iter().map(search).collect::<Result<_>>()?;
    let sum = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum();
    let total = Tally {
        explained: sum(|tally| tally.explained),
        equivalent: sum(|tally| tally.equivalent),
        faults: sum(|tally| tally.faults),
    };
    println!("\nIn all: {total}");
    Ok(total.faults == 0)
}

/// Each of the exercise's mutants that compiles, with its verdict.
pub fn judged(checker: &Checker, exercise: &Exercise) -> Result<Vec<(Mutant, Verdict)>> {
    let mutants = mutants(exercise)?;
    let verdicts = combined::verdicts(checker, exercise, &mutants)?;
    let mut judged = Vec::new();
    for (mutant, verdict) in mutants.into_iter().zip(verdicts) {
        let verdict = match verdict {
            combined::Found::DoesNotCompile => continue,
            combined::Found::Verdict(verdict) if verdict.passed() || verdict.is_explained() => {
                *verdict
            }
            _ => checker.check(&Attempt::new(exercise, &mutant.source))?,
        };
        if verdict.outcome != Outcome::DoesNotCompile {
            judged.push((mutant, verdict));
        }
    }
    Ok(judged)
}

fn equivalents(path: &Path) -> Result<Equivalents> {
    let read = || Ok(toml::from_str(&files::read_text(path)?)?);
    let listed: Result<_> = if path.exists() { read() } else { Ok(Equivalents::new()) };
    listed.with_context(|| path.display().to_string())
}

#[derive(Debug, Default, PartialEq)]
struct Tally {
    explained: usize,
    equivalent: usize,
    faults: usize,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { explained, equivalent, faults } = self;
        write!(f, "{explained} fail with an explanation, {equivalent} equivalent, {faults} faults")
    }
}

fn report(
    exercise: &Exercise,
    judged: &[(Mutant, Verdict)],
    equivalents: &Equivalents,
    show: bool,
) -> Result<(Tally, String)> {
    let (mut tally, mut text) = (Tally::default(), String::new());
    let list = format!("{}/{EQUIVALENTS}", exercise.folder);
    for (mutant, verdict) in judged {
        let reason = equivalents.get(&mutant.name).filter(|reason| !reason.trim().is_empty());
        let (count, fault) = match (verdict.passed(), reason) {
            (true, Some(_)) => (&mut tally.equivalent, None),
            (false, None) if verdict.is_explained() => (&mut tally.explained, None),
            (true, None) => {
                let key = &mutant.name;
                let advice = format!("Make the check fail it, or give a reason in {list}");
                (&mut tally.faults, Some(format!("it passes. {advice}:\n{key:?} = \"\"")))
            }
            (false, Some(_)) => (&mut tally.faults, Some(format!("it fails, but is in {list}"))),
            (false, None) => (&mut tally.faults, Some("it gets no explanation".to_owned())),
        };
        *count += 1;
        if show || fault.is_some() {
            let mark = if fault.is_some() { "FAULT" } else { "ok   " };
            writeln!(text, "{mark} {}, line {}, {}", exercise.name, mutant.line, mutant.name)?;
            text.extend(fault.map(|fault| format!("      {fault}\n")));
            if !verdict.passed() {
                writeln!(text, "{}", textwrap::indent(&verdict.to_string(), "      "))?;
            }
        }
    }
    for name in equivalents.keys().filter(|name| !judged.iter().any(|(it, _)| it.name == **name)) {
        tally.faults += 1;
        writeln!(text, "FAULT {list} lists what is no longer a mutant: {name}")?;
    }
    writeln!(text, "{}: {tally}", exercise.name)?;
    Ok((tally, text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_program_gives_the_mutants_the_verdicts_that_they_get_alone() {
        let (course, checker) = (Course::built_in(), Checker::new(&crate::checkout()).unwrap());
        let exercise = course.find("reverse").unwrap();
        let alone = mutants(exercise).unwrap().into_iter().filter_map(|mutant| {
            let verdict = checker.check(&Attempt::new(exercise, &mutant.source)).unwrap();
            (verdict.outcome != Outcome::DoesNotCompile).then_some((mutant.name, verdict.outcome))
        });
        let together = judged(&checker, exercise).unwrap();
        let together = Vec::from_iter(together.into_iter().map(|(m, v)| (m.name, v.outcome)));
        assert!(together.len() >= 3);
        assert_eq!(together, Vec::from_iter(alone));
    }

    #[test]
    fn a_check_that_looks_at_nothing_is_found_out_and_so_is_a_stale_or_empty_reason() {
        let (course, checker) = (Course::built_in(), Checker::new(&crate::checkout()).unwrap());
        let mut exercise = course.find("move_particle").unwrap().clone();
        exercise.check = "pub fn check(_: u64) {}".to_owned();
        let judged = judged(&checker, &exercise).unwrap();
        let listed =
            [(&judged[0].0.name[..], "a reason"), (&judged[1].0.name, " "), ("gone", "a reason")];
        let listed = listed.map(|(name, reason)| (name.to_owned(), reason.to_owned())).into();
        let (tally, _) = report(&exercise, &judged, &listed, false).unwrap();
        assert_eq!(tally, Tally { explained: 0, equivalent: 1, faults: judged.len() });
    }
}
