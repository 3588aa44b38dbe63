//! Tests the checks themselves.

use anstream::{print, println};
use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::judge::ending::NOT_WRITTEN;
use crate::text::{coloured, indented};
use crate::{Attempt, Checker, Checkout, Exercise, Verdict};

/// Tried after seed 0, since a teacher grades with a seed of their own.
const MORE_SEEDS: &[u64] = &[1, 2, 41];

/// A file, and the verdict that it must get.
struct Trial<'a> {
    name: &'a str,
    source: String,
    /// The verdict's name, or `None` for a pass.
    mistake: Option<&'a str>,
    /// Words that the verdict must contain.
    says: &'a [String],
}

impl Trial<'_> {
    fn is_met_by(&self, verdict: &Verdict) -> bool {
        let text = Vec::from_iter(verdict.to_string().split_whitespace()).join(" ");
        match self.mistake {
            _ if !self.says.iter().all(|words| text.contains(words)) => false,
            Some(mistake) => !verdict.passed() && verdict.name == mistake,
            None => verdict.passed() && (self.name != "solution" || verdict.compiler.is_empty()),
        }
    }
}

/// Checks each exercise's starter, its solution (which must have no warnings) and every answer in
/// its `answers.toml`. Returns whether each got the verdict that it should.
pub fn verify(checkout: &Checkout, exercises: &[&Exercise], show: bool) -> Result<bool> {
    let checker = Checker::new(checkout)?;
    let (mut right, mut wrong, mut faults) = (0, 0, 0);
    for exercise in exercises {
        let trials = trials(exercise).with_context(|| exercise.name.clone())?;
        let more_seeds = if exercise.check.contains("fn check(_") { &[] } else { MORE_SEEDS };
        let check = |trial: &Trial| {
            checker.check(&Attempt { more_seeds, ..Attempt::new(exercise, &trial.source) })
        };
        let verdicts: Vec<_> = trials.par_iter().map(check).collect();
        for (trial, verdict) in trials.iter().zip(verdicts) {
            let verdict = verdict?;
            let is_met = trial.is_met_by(&verdict);
            let wanted = trial.mistake.unwrap_or("a pass");
            let says = String::from_iter(trial.says.iter().map(|words| format!(", {words:?}")));
            let mark = if is_met { "ok   " } else { "FAULT" };
            println!("{mark} {} {}: should get: {wanted}{says}", exercise.name, trial.name);
            if show || !is_met {
                print!("\n{}\n", coloured(&indented(&verdict.to_string())));
                if !is_met && !verdict.details.is_empty() {
                    println!("{}", coloured(&indented(&verdict.details)));
                }
            }
            right += usize::from(trial.mistake.is_none());
            wrong += usize::from(trial.mistake.is_some() && trial.name != "starter");
            faults += usize::from(!is_met);
        }
    }
    let starters = exercises.len();
    println!(
        "\n{starters} starters, {right} right answers, {wrong} wrong answers: {faults} faults"
    );
    Ok(faults == 0)
}

fn trials(exercise: &Exercise) -> Result<Vec<Trial<'_>>> {
    let starter_fails = exercise.about.starter_fails.as_deref().unwrap_or(NOT_WRITTEN);
    let mut trials = vec![
        Trial {
            name: "starter",
            source: exercise.starter(),
            mistake: Some(starter_fails),
            says: &[],
        },
        Trial { name: "solution", source: exercise.solution(), mistake: None, says: &[] },
    ];
    for answer in exercise.answers() {
        let source = exercise.answered(answer)?;
        let (mistake, says) = (answer.mistake.as_deref(), &answer.says[..]);
        trials.push(Trial { name: &answer.name, source, mistake, says });
    }
    Ok(trials)
}
