//! What the commands and the watcher have in common: a checkout, its progress and a checker.

use anyhow::Result;

use crate::debugger::Recording;
use crate::judge::Toolkit;
use crate::progress::Progress;
use crate::{Attempt, Checker, Checkout, Course, Exercise, Verdict};

/// A learner's place in the course.
pub struct Session<'a> {
    /// The exercises.
    pub course: &'a Course,
    /// Where the learner's files are.
    pub checkout: Checkout,
    progress: Progress,
    /// Things that the learner has yet to be told.
    pub notices: Vec<String>,
    checker: Option<Checker>,
    /// The text that was last checked. The file may have changed since.
    checked: String,
}

impl<'a> Session<'a> {
    /// Opens the checkout that the current folder is in.
    pub fn open(course: &'a Course) -> Result<Self> {
        let checkout = Checkout::find()?;
        let (progress, notice) = Progress::load(&checkout)?;
        Ok(Self {
            course,
            checkout,
            progress,
            notices: Vec::from_iter(notice),
            checker: None,
            checked: String::new(),
        })
    }

    fn record(&mut self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        let (progress, notice) = Progress::update(&self.checkout, change)?;
        self.progress = progress;
        self.notices.extend(notice);
        Ok(())
    }

    /// Whether it passed when it was last checked.
    pub fn is_done(&self, exercise: &Exercise) -> bool {
        self.progress.done.contains(&exercise.name)
    }

    /// How many of these exercises are done.
    pub fn count_done(&self, exercises: &[Exercise]) -> usize {
        exercises.iter().filter(|exercise| self.is_done(exercise)).count()
    }

    /// The exercise last worked on, or else the first that isn't done.
    pub fn current(&self) -> &'a Exercise {
        let all = self.course.exercises();
        let last = self.progress.current.as_ref().and_then(|name| self.course.find(name).ok());
        last.or_else(|| all.iter().find(|exercise| !self.is_done(exercise))).unwrap_or(&all[0])
    }

    /// The current exercise or, if that is done, the next that isn't.
    pub fn pending(&self) -> &'a Exercise {
        let current = self.current();
        self.after(current).filter(|_| self.is_done(current)).unwrap_or(current)
    }

    /// The next exercise that isn't done, in the order of the chapters. After the last comes the first.
    pub fn after(&self, exercise: &Exercise) -> Option<&'a Exercise> {
        let all = self.course.exercises();
        let at = self.position(exercise);
        all[at + 1..].iter().chain(&all[..at]).find(|other| !self.is_done(other))
    }

    /// Its index in the course.
    pub fn position(&self, exercise: &Exercise) -> usize {
        self.course.exercises().iter().position(|other| other.name == exercise.name).unwrap_or(0)
    }

    /// Makes it the current exercise.
    pub fn go_to(&mut self, exercise: &Exercise) -> Result<()> {
        self.record(|progress| progress.current = Some(exercise.name.clone()))
    }

    /// Checks the learner's file and records the result.
    pub fn check(&mut self, exercise: &Exercise, cancel: &dyn Fn() -> bool) -> Result<Verdict> {
        let verdict = match self.checkout.read(exercise) {
            Ok(source) => {
                self.checked = source;
                let attempt = Attempt { cancel, ..Attempt::new(exercise, &self.checked) };
                let is_first = self.checker.is_none();
                match is_first.then(|| Checker::check_starter(&self.checkout, &attempt)).flatten() {
                    Some(verdict) => verdict,
                    None => Checker::check_with(&mut self.checker, &self.checkout, &attempt)?,
                }
            }
            Err(error) => Verdict::unreadable(exercise, &error),
        };
        self.record(|progress| {
            if verdict.passed() {
                progress.done.insert(exercise.name.clone());
            } else if verdict.is_judged() {
                progress.done.remove(&exercise.name);
            }
        })?;
        Ok(verdict)
    }

    /// The review of an answer that has just got this verdict, if there is one.
    pub fn review(
        &self,
        exercise: &Exercise,
        verdict: &Verdict,
        cancel: &dyn Fn() -> bool,
    ) -> Result<String> {
        let attempt = Attempt { cancel, ..Attempt::new(exercise, "") };
        self.checker.as_ref().map_or(Ok(String::new()), |checker| checker.review(&attempt, verdict))
    }

    /// Records the case that the latest verdict is about, and adds the quoted line to that verdict.
    pub fn debug(
        &self,
        exercise: &Exercise,
        verdict: &mut Verdict,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Recording> {
        // A starter's verdict may have come before the checker was ready.
        let checker = match &self.checker {
            Some(checker) => checker,
            None => &Checker { toolkit: Toolkit::prepare(&self.checkout, cancel)? },
        };
        checker.debug(&Attempt { cancel, ..Attempt::new(exercise, &self.checked) }, verdict)
    }

    /// Records our solution, on a typical small case.
    pub fn debug_solution(
        &self,
        exercise: &Exercise,
        cancel: &dyn Fn() -> bool,
    ) -> Result<Recording> {
        let (checker, solution) = (Checker::new(&self.checkout)?, exercise.solution());
        let attempt = Attempt { cancel, ..Attempt::new(exercise, &solution) };
        checker.debug(&attempt, &mut checker.check(&attempt)?)
    }

    /// Reveals one more hint, and returns all that have been revealed.
    pub fn hint<'e>(&mut self, exercise: &'e Exercise) -> Result<&'e [String]> {
        let hints = &exercise.about.hints;
        self.record(|progress| {
            let shown = progress.hints.entry(exercise.name.clone()).or_default();
            *shown = shown.saturating_add(1).min(hints.len());
        })?;
        Ok(&hints[..self.progress.hints[&exercise.name]])
    }

    /// Restores the starter, and says what became of the learner's file.
    pub fn reset(&mut self, exercise: &Exercise) -> Result<String> {
        let backup = self.checkout.reset(exercise)?;
        self.record(|progress| {
            progress.done.remove(&exercise.name);
            progress.hints.remove(&exercise.name);
        })?;
        Ok(match backup {
            Some(backup) => format!("Reset {}. Your version is kept as {backup}", exercise.path()),
            None => format!("{} is the starter; there was nothing to keep.", exercise.path()),
        })
    }
}
