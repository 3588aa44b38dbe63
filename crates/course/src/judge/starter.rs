//! The first verdict in a new clone, which doesn't wait for the harness to be optimised.

use super::{Attempt, Checker, Harness, Outcome, Toolkit, Verdict};
use crate::Checkout;

impl Checker {
    /// The verdict on an untouched starter, from the unoptimised harness. There is none if the
    /// optimised one is ready, or if the verdict is one that the harness's speed could change.
    pub(crate) fn check_starter(checkout: &Checkout, attempt: &Attempt) -> Option<Verdict> {
        if attempt.source != attempt.exercise.starter()
            || Toolkit::find(checkout, Harness::Optimised).ok()?.is_built()
        {
            return None;
        }
        let checker = Self { toolkit: Toolkit::find(checkout, Harness::Unoptimised).ok()? };
        let verdict = checker.check(attempt).ok()?;
        matches!(verdict.outcome, Outcome::NotWritten | Outcome::DoesNotCompile).then_some(verdict)
    }
}
