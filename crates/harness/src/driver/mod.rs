//! The one driver that runs every exercise.
//!
//! [`each`] runs the cases, smallest first. A case makes a [`Subject`] of the learner's data, and
//! calls their code on it. The first wrong result is reported at once, since the next case may
//! crash. The other cases are then run too, to find when it fails and whether a mistake with a
//! name explains them all.

#![allow(unsafe_code)]

mod call;
mod conditions;
mod growth;
mod picture;
mod rule;
mod subject;
mod tally;
mod typical;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Mutex, MutexGuard, Once};

use crate::memory::nodes;
use crate::probe;
use crate::wire::{self, Cost, Event};
pub use subject::Subject;
use tally::Tally;
use typical::Typical;

/// With `--only=N`, a check program runs no case but that one.
static ONLY: LazyLock<Option<usize>> = LazyLock::new(|| {
    std::env::args().find_map(|argument| argument.strip_prefix("--only=")?.parse().ok())
});

/// A call that can't unwind keeps its thread. After this many, no more cases are tried.
const MOST_THREADS: usize = 300;

#[derive(Clone, Copy)]
struct Cases(*const dyn Fn(usize), usize);

// SAFETY: one thread at a time runs the cases, and `each` doesn't return while another does.
unsafe impl Send for Cases {}

/// The progress of the check.
#[derive(Default)]
struct Run {
    cases: Option<Cases>,
    /// How many cases there were in earlier calls of `each`.
    earlier: usize,
    index: usize,
    threads: usize,
    tally: Tally,
    typical: Typical,
    /// The largest size so far, and the most that a call of that size has spent.
    cost: Option<Cost>,
}

impl Run {
    /// The size alone picks the calls, so that every right answer is measured on the same ones.
    fn add_cost(&mut self, new: Cost) {
        self.cost = Some(match self.cost {
            Some(old) if old.length > new.length => old,
            Some(old) if old.length == new.length => {
                Cost::from_numbers(std::array::from_fn(|at| {
                    old.numbers()[at].max(new.numbers()[at])
                }))
            }
            _ => new,
        });
    }
}

fn run() -> MutexGuard<'static, Run> {
    static RUN: LazyLock<Mutex<Run>> = LazyLock::new(Mutex::default);
    RUN.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// The number of the case in progress, counting every case of the check from 0.
pub fn case_number() -> usize {
    let run = run();
    run.earlier + run.index
}

/// Runs `case` on each of `cases`, which come smallest first. Returns only if all is well.
pub fn each<C>(cases: &[C], case: impl Fn(&C)) {
    each_index(cases.len(), &|index| case(&cases[index]));
}

fn each_index(count: usize, case: &dyn Fn(usize)) {
    static HOOK: Once = Once::new();
    HOOK.call_once(catch_panics);
    // SAFETY: only the lifetime changes, and the pointer is not used after this call.
    let case = unsafe { std::mem::transmute::<&dyn Fn(usize), *const dyn Fn(usize)>(case) };
    run().cases = Some(Cases(case, count));
    run().tally = Tally::default();
    run_from(0);
    run().earlier += count;
}

fn run_from(first: usize) {
    let Cases(case, count) = run().cases.expect("`each` sets the cases");
    let attempt = |index| {
        run().index = index;
        if ONLY.is_none_or(|only| only == case_number()) {
            probe::check::case_begins();
            // SAFETY: `each` is still running. Only a case that has failed unwinds.
            _ = panic::catch_unwind(AssertUnwindSafe(|| unsafe { (*case)(index) }));
            nodes::release();
        }
    };
    (first..count).for_each(attempt);
    // A wrong result matters more than a cost, so a cost waits until now. Its case is run again,
    // for the runner to see what that case prints.
    let costly = run().tally.admit_cost();
    if let Some(index) = costly {
        attempt(index);
    }
    run().tally.conclude();
}

/// Tells the runner what the largest call spent, and which case is typical.
pub(crate) fn report_pass() {
    run().typical.best().inspect(|&number| Event::Case(number).send());
    if let Some(cost) = run().cost {
        Event::Cost(cost).send();
    }
}

/// Makes a panic in the learner's code fail its case, and not end the program.
fn catch_panics() {
    let outside_a_call = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let (message, place) = wire::describe(panic);
        if wire::is_panic_expected()
            || message.starts_with("not yet implemented")
            || !call::panicked(&message, &place)
        {
            return outside_a_call(panic);
        }
        // The checks that Rust adds to unsafe code abort the program once this hook returns.
        let aborts = ["pointer dereference", "unsafe precondition"];
        if aborts.iter().any(|words| message.contains(words)) {
            go_on_in_another_thread();
        }
    }));
}

fn go_on_in_another_thread() -> ! {
    run().threads += 1;
    let next = run().index + 1;
    if run().threads < MOST_THREADS {
        let thread = std::thread::Builder::new().stack_size(2 << 20).spawn(move || run_from(next));
        _ = thread.map(|thread| thread.join());
    }
    std::process::exit(1)
}
