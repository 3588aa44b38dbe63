//! What all the calls of one group of cases add up to.

use super::growth::{self, Work};
use super::rule;
use crate::facts::causes::{CAUSES, Cause, Seen};
use crate::facts::{DIED, Fact};
use crate::wire::Event;
use crate::{Case, Mistake};

/// Each call that dies costs a run of the program. After this many, calls are chosen with care.
const FEW_DEATHS: usize = 5;

/// One call, as far as it bears on the others.
#[derive(Clone, Default)]
pub struct Sample {
    /// The function's name.
    pub operation: String,
    /// How many elements it started with, and what they are called.
    pub size: (usize, &'static str),
    /// What is true of the case, each as words that can follow "only".
    pub conditions: Vec<String>,
    /// The name of what was wrong, if anything was.
    pub failure: Option<String>,
    /// That name has only the first of these.
    pub wrong_fields: Vec<&'static str>,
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

impl Failure {
    pub fn new(case: Case, fact: Fact) -> Self {
        Self { case, fact, panic: None, mistakes: Vec::new() }
    }
}

#[derive(Default)]
pub struct Tally {
    samples: Vec<Sample>,
    deaths: usize,
    reported: Option<Failure>,
    /// The first right result that overspent, and the number of its case.
    costly: Option<(usize, Failure)>,
    admits_cost: bool,
    /// What each call with a right result has spent.
    work: Vec<Work>,
}

impl Tally {
    pub fn has_failed(&self) -> bool {
        self.reported.is_some()
    }

    pub fn has_overspent(&self) -> bool {
        self.costly.is_some()
    }

    pub fn add_pass(&mut self, sample: Sample, work: Work) {
        self.samples.push(sample);
        self.work.push(work);
    }

    pub fn add_failure(&mut self, sample: Sample, fact: &Fact, failure: &dyn Fn() -> Failure) {
        if !self.has_failed() {
            self.report(failure());
        }
        self.deaths += usize::from(fact.name == DIED);
        let (failure, wrong_fields) = (Some(fact.name.clone()), fact.wrong_fields.clone());
        self.samples.push(Sample { failure, wrong_fields, ..sample });
    }

    pub fn add_cost(&mut self, case: usize, failure: &dyn Fn() -> Failure) {
        if self.admits_cost && !self.has_failed() {
            self.report(failure());
        } else if self.costly.is_none() && !self.has_failed() {
            self.costly = Some((case, failure()));
        }
    }

    /// From now on a cost is reported at once. Returns the case to run again for that, if any.
    pub fn admit_cost(&mut self) -> Option<usize> {
        self.admits_cost = true;
        self.costly.as_ref().filter(|_| !self.has_failed()).map(|(case, _)| *case)
    }

    /// Whether calls keep dying, and this one fits every rule that is still possible. Then it
    /// can't make any of them false, whatever it does.
    pub fn can_do_without(&self, call: &Sample) -> bool {
        self.deaths >= FEW_DEATHS && rule::all_fit(&same_failure(&self.alike()), call)
    }

    /// The calls of the function that gave the first wrong result.
    fn alike(&self) -> Vec<&Sample> {
        let first = self.samples.iter().find(|it| it.failure.is_some()).map(|it| &it.operation);
        self.samples.iter().filter(|it| Some(&it.operation) == first).collect()
    }

    pub fn report(&mut self, failure: Failure) {
        crate::probe::check::failed(&failure.fact.blame);
        failure.panic.iter().for_each(Event::send);
        Event::Failed(failure.case.drawn()).send();
        Event::Named(Mistake::new(&failure.fact.name, &failure.fact.sentence)).send();
        failure.fact.advice.inspect(|advice| Event::Advice((*advice).to_owned()).send());
        self.reported = Some(failure);
    }

    /// Returns if nothing has failed. Otherwise adds the cause and the rule, and ends the program.
    pub fn conclude(&mut self) {
        if let Some((_, failure)) = self.costly.take().filter(|_| !self.has_failed()) {
            self.report(failure);
        }
        let Some(Failure { fact, mistakes, .. }) = &self.reported else { return };
        let alike = self.alike();
        let rename = |name: &str, sentence: &str, advice: Option<&str>| {
            Event::Named(Mistake::new(name, sentence)).send();
            advice.inspect(|&advice| Event::Advice(advice.to_owned()).send());
        };
        if alike.is_empty() {
            if let Some(growth) = growth::quadratic(&self.work) {
                rename("it takes quadratic time", &format!("{} {growth}", fact.sentence), None);
            }
        } else if let Some(model) = wrong_model(&alike, mistakes) {
            rename(&model.name, &fact.sentence, Some(&model.explanation));
        } else if let Some(cause) = cause(&alike) {
            let better = fact.if_loop_ended.as_ref().filter(|_| cause.ends_the_loop);
            rename(cause.name, better.unwrap_or(&fact.sentence), Some(cause.advice));
        }
        // An answer may go wrong in two ways. Then the rule is that of the one shown.
        let rule = rule::find(&alike).or_else(|| rule::find(&same_failure(&alike)));
        Event::Rule(rule.unwrap_or_default()).send();
        std::process::exit(1);
    }
}

/// Those that passed, or failed as the first did.
fn same_failure<'a>(samples: &[&'a Sample]) -> Vec<&'a Sample> {
    let Some(first) = samples.iter().find(|it| it.failure.is_some()) else { return Vec::new() };
    let has_its_field = |it: &Sample| {
        first.wrong_fields.iter().take(1).any(|field| it.wrong_fields.contains(field))
    };
    let is_same =
        |it: &&Sample| it.failure.is_none() || it.failure == first.failure || has_its_field(it);
    samples.iter().copied().filter(is_same).collect()
}

fn wrong_model<'a>(samples: &[&Sample], mistakes: &'a [Mistake]) -> Option<&'a Mistake> {
    let predicts_all = |&at: &usize| samples.iter().all(|it| it.mistakes.get(at) == Some(&true));
    (0..mistakes.len()).find(predicts_all).map(|at| &mistakes[at])
}

fn cause(samples: &[&Sample]) -> Option<&'static Cause> {
    CAUSES.iter().enumerate().find_map(|(at, cause)| {
        let failed = samples.iter().filter(|sample| sample.failure.is_some());
        let seen = Vec::from_iter(failed.map(|it| it.causes.get(at).copied().unwrap_or(Seen::No)));
        (!seen.contains(&Seen::No) && seen.contains(&Seen::Clear)).then_some(cause)
    })
}
