//! What all the calls of one group of cases add up to.

use super::growth::{self, Work};
use super::rule;
use crate::facts::Fact;
use crate::facts::causes::{CAUSES, LOOP_ENDED, Seen};
use crate::wire::Event;
use crate::{Case, Mistake};

/// One call, as far as it bears on the others.
pub struct Sample {
    /// The function's name.
    pub operation: String,
    /// How many elements it started with, and what they are called.
    pub size: (usize, &'static str),
    /// What is true of the case, each as words that can follow "only".
    pub conditions: Vec<String>,
    /// The name of what was wrong, if anything was.
    pub failure: Option<String>,
    /// For a wrong result, what it says of each of the [`CAUSES`].
    pub causes: Vec<Seen>,
    /// Whether each of the check's wrong models did what the learner's code did.
    pub mistakes: Vec<bool>,
}

/// A call that failed, ready to be reported.
pub struct Failure {
    pub case: Case,
    pub fact: Fact,
    pub panic: Option<Event>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Default)]
pub struct Tally {
    samples: Vec<Sample>,
    /// The failure that has been reported and, for a wrong result, its place among the samples.
    first: Option<(Failure, Option<usize>)>,
    /// The first right result that overspent, and the index of its case.
    costly: Option<(usize, Failure)>,
    admits_cost: bool,
    /// What each call with a right result has spent.
    pub work: Vec<Work>,
}

impl Tally {
    pub fn has_failed(&self) -> bool {
        self.first.is_some()
    }

    pub fn has_overspent(&self) -> bool {
        self.costly.is_some()
    }

    pub fn add(&mut self, sample: Sample, failure: Option<&dyn Fn() -> Failure>) {
        if let Some(failure) = failure.filter(|_| !self.has_failed()) {
            self.report(failure(), Some(self.samples.len()));
        }
        self.samples.push(sample);
    }

    pub fn add_cost(&mut self, index: usize, failure: &dyn Fn() -> Failure) {
        if self.admits_cost && !self.has_failed() {
            self.report(failure(), None);
        } else if self.costly.is_none() && !self.has_failed() {
            self.costly = Some((index, failure()));
        }
    }

    /// From now on a cost is reported at once. Returns the case to run again for that, if any.
    pub fn admit_cost(&mut self) -> Option<usize> {
        self.admits_cost = true;
        self.costly.as_ref().filter(|_| !self.has_failed()).map(|(index, _)| *index)
    }

    fn report(&mut self, failure: Failure, sample: Option<usize>) {
        crate::probe::check::failed(&failure.fact.blame);
        failure.panic.iter().for_each(Event::send);
        failure.case.send_failure();
        Event::Named(Mistake::new(&failure.fact.name, &failure.fact.sentence)).send();
        failure.fact.advice.inspect(|advice| Event::Advice((*advice).to_owned()).send());
        self.first = Some((failure, sample));
    }

    /// Returns if nothing has failed. Otherwise adds the rule and the cause, and ends the program.
    pub fn conclude(&mut self) {
        if let Some((_, failure)) = self.costly.take().filter(|_| !self.has_failed()) {
            self.report(failure, None);
        }
        let Some((failure, sample)) = &self.first else { return };
        if let Some(first) = sample.map(|index| &self.samples[index]) {
            let alike =
                Vec::from_iter(self.samples.iter().filter(|it| it.operation == first.operation));
            let named = wrong_model(&alike, &failure.mistakes).or_else(|| cause(&alike));
            let has_ended = named.as_ref().is_some_and(|it| it.name.starts_with(LOOP_ENDED));
            let better = failure.fact.if_loop_ended.as_ref().filter(|_| has_ended);
            let mut explanation = better.unwrap_or(&failure.fact.sentence).clone();
            // An answer may go wrong in two ways. Then the rule is that of the one shown.
            let mut same = alike.clone();
            same.retain(|it| it.failure.is_none() || it.failure == first.failure);
            if let Some(rule) = rule::find(&alike).or_else(|| rule::find(&same)) {
                explanation += if explanation.contains('\n') { "\n" } else { " " };
                explanation += &rule;
            }
            let name = named.as_ref().map_or(&failure.fact.name, |mistake| &mistake.name);
            Event::Named(Mistake::new(name, explanation)).send();
            named.inspect(|mistake| Event::Advice(mistake.explanation.clone()).send());
        } else if let Some(Work { nodes, steps }) = growth::quadratic(&self.work) {
            let sentence = &failure.fact.sentence;
            let growth = format!(
                "On {nodes} nodes the count was {steps}. It grows with the square of the length, \
                 which is O(n²)."
            );
            Event::Named(Mistake::new("it takes quadratic time", format!("{sentence} {growth}")))
                .send();
        }
        std::process::exit(1);
    }
}

fn wrong_model(samples: &[&Sample], mistakes: &[Mistake]) -> Option<Mistake> {
    let predicts_all =
        |&index: &usize| samples.iter().all(|it| it.mistakes.get(index) == Some(&true));
    (0..mistakes.len()).find(predicts_all).map(|index| mistakes[index].clone())
}

fn cause(samples: &[&Sample]) -> Option<Mistake> {
    CAUSES.iter().enumerate().find_map(|(index, cause)| {
        let failed = samples.iter().filter(|sample| sample.failure.is_some());
        let seen =
            Vec::from_iter(failed.map(|it| it.causes.get(index).copied().unwrap_or(Seen::No)));
        (!seen.contains(&Seen::No) && seen.contains(&Seen::Clear))
            .then(|| Mistake::new(cause.name, cause.advice))
    })
}
