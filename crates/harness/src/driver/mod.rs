//! The one driver that runs every exercise.
//!
//! [`each`] runs the cases, smallest first. A case makes a [`Subject`] of the learner's data, and
//! calls their code on it. The first wrong result is reported at once, since the next case may
//! crash. The other cases are then run too, to find when it fails and whether a mistake with a
//! name explains them all. If a call crashes or never ends, the runner starts the program again,
//! and names that call, which then counts as failed without being made.
//!
//! | argument | means |
//! | --- | --- |
//! | `--died=3.0` | call 0 of case 3 ended an earlier run. It may be given many times |
//! | `--from=3` | leave out each group of cases that ends before case 3 |
//! | `--only=3` | run no case but that one |
//! | `--draw` | announce each call with its diagram, which takes longer than most calls |

#![allow(unsafe_code)]

mod call;
mod conditions;
mod growth;
mod picture;
mod rule;
mod subject;
mod tally;
mod timing;
mod typical;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Mutex, MutexGuard};

use crate::memory::nodes;
use crate::probe;
use crate::wire::{CallId, Cost, Event};
pub(crate) use call::fail_call;
pub use subject::Subject;
use tally::Tally;
pub use timing::{constant_time, linear_time};
use typical::Typical;

/// What follows `name` in each of the program's arguments that starts with it.
fn arguments(name: &str) -> impl Iterator<Item = &'static str> {
    static ALL: LazyLock<Vec<String>> = LazyLock::new(|| std::env::args().skip(1).collect());
    ALL.iter().filter_map(move |argument| argument.strip_prefix(name))
}

fn number(name: &str) -> Option<usize> {
    arguments(name).next()?.parse().ok()
}

/// The progress of the check.
#[derive(Default)]
struct Run {
    /// How many cases there were in earlier calls of `each`.
    earlier: usize,
    next_call: CallId,
    tally: Tally,
    typical: Typical,
    /// The largest size so far, and the most that a call of that size has spent.
    cost: Cost,
}

impl Run {
    fn begin_call(&mut self) -> CallId {
        let (case, call) = self.next_call;
        std::mem::replace(&mut self.next_call, (case, call + 1))
    }

    /// The size alone picks the calls, so that every right answer is measured on the same ones.
    fn add_cost(&mut self, new: Cost) {
        let most = std::array::from_fn(|at| self.cost.numbers()[at].max(new.numbers()[at]));
        if new.length >= self.cost.length {
            self.cost = if new.length > self.cost.length { new } else { Cost::from_numbers(most) };
        }
    }
}

fn run() -> MutexGuard<'static, Run> {
    static RUN: LazyLock<Mutex<Run>> = LazyLock::new(Mutex::default);
    RUN.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Runs `case` on each of `cases`, which come smallest first. Returns only if all is well.
pub fn each<C>(cases: &[C], case: impl Fn(&C)) {
    each_index(cases.len(), &|index| case(&cases[index]));
}

fn each_index(count: usize, case: &dyn Fn(usize)) {
    let first = run().earlier;
    run().earlier += count;
    run().tally = Tally::default();
    let is_needed = number("--from=").is_none_or(|from| from < first + count);
    let attempt = |case_number| {
        if is_needed && number("--only=").is_none_or(|only| only == case_number) {
            run().next_call = (case_number, 0);
            probe::check::case_begins();
            // Only a case that has failed, or is left out, unwinds.
            _ = panic::catch_unwind(AssertUnwindSafe(|| case(case_number - first)));
            nodes::release();
        }
    };
    (first..first + count).for_each(attempt);
    // A wrong result matters more than a cost, so a cost waits until now. Its case is run again,
    // for the runner to see what that case prints.
    let costly = run().tally.admit_cost();
    costly.into_iter().for_each(attempt);
    run().tally.conclude();
}

/// Tells the runner what the largest call spent, and which case is typical.
pub(crate) fn report_pass() {
    let run = run();
    run.typical.best().inspect(|&case| Event::Typical(case).send());
    if run.cost.length > 0 {
        Event::Cost(run.cost).send();
    }
}
