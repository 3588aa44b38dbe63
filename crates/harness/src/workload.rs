//! Runs a long workload on a storage of the learner's own design, and holds it to a budget.
//!
//! Nothing here knows what the storage is made of. It counts what any design must do: compare or
//! hash its elements, allocate, and write to memory. Reads can't be counted.

use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::mem::ManuallyDrop;
use std::num::NonZeroU64;

use crate::memory::ledger;
use crate::wire::Event;
use crate::words::shortened;
use crate::{Case, Mistake, Row};

thread_local! {
    static COMPARISONS: Cell<usize> = const { Cell::new(0) };
}

/// An element of one word. Each time that it is compared or hashed is counted. An `Option` of it is
/// one word too, so that slots cost no more than a plain array.
#[derive(Clone)]
pub struct Word(NonZeroU64);

impl Word {
    /// The element for a number below `u64::MAX`.
    pub fn new(number: u64) -> Self {
        Self(NonZeroU64::MIN.saturating_add(number))
    }

    /// Its number. This is not counted.
    pub fn get(&self) -> u64 {
        self.0.get() - 1
    }
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        COMPARISONS.set(COMPARISONS.get() + 1);
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Word {}

impl Hash for Word {
    fn hash<H: Hasher>(&self, state: &mut H) {
        COMPARISONS.set(COMPARISONS.get() + 1);
        self.0.hash(state);
    }
}

impl Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// The most that all the calls together may spend. `None` is no limit.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    /// Comparisons and hashes of a [`Word`].
    pub comparisons: Option<usize>,
    /// Blocks allocated or regrown.
    pub allocations: Option<usize>,
    /// Words changed or allocated.
    pub written: Option<usize>,
    /// The most words held between two calls.
    pub held: Option<usize>,
}

/// A storage, and what it has spent so far.
pub struct Workload<S> {
    /// In a box, so that its own fields are counted too. How it is dropped isn't judged.
    storage: ManuallyDrop<Box<S>>,
    case: Case,
    budget: Budget,
    calls: usize,
    spent: ledger::Entry,
}

impl<S> Workload<S> {
    /// Announces the workload, and makes the storage.
    pub fn begin(budget: Budget, new: impl FnOnce() -> S) -> Self {
        let case = Case::new("the workload").begin().slow();
        COMPARISONS.set(0);
        let (storage, spent) = ledger::record(|| ManuallyDrop::new(Box::new(new())));
        Self { storage, case, budget, calls: 0, spent }
    }

    /// Makes one call, and counts it.
    pub fn call<R>(&mut self, code: impl FnOnce(&mut S) -> R) -> R {
        let (result, entry) = ledger::record(|| code(&mut self.storage));
        self.calls += 1;
        self.spent.allocations += entry.allocations;
        self.spent.written += entry.written;
        self.spent.held = self.spent.held.max(entry.held);
        result
    }

    /// The same for a call of the function `name`, which must give `expected`.
    pub fn answers<R: Debug + PartialEq>(
        &mut self,
        name: &str,
        expected: R,
        code: impl FnOnce(&mut S) -> R,
    ) {
        let yours = self.call(code);
        if yours != expected {
            let row = |value: R| Row::text(shortened(&format!("{value:?}"), 60));
            let seen = format!(
                "The short cases passed, but call {} of the workload, to `{name}`, did not.",
                grouped(self.calls)
            );
            let case = self.case.clone().row("expected", row(expected)).row("yours", row(yours));
            case.fail(Mistake::new("it gave a wrong answer", seen));
        }
    }

    /// Fails the check if the budget was overspent. Either way, each count is shown beside it.
    pub fn finish(self) {
        let Self { budget, spent, calls, .. } = self;
        let counts = [
            ("comparisons", COMPARISONS.get(), budget.comparisons),
            ("allocations", spent.allocations, budget.allocations),
            ("words written", spent.written, budget.written),
            ("words held", spent.held, budget.held),
        ];
        let counts =
            counts.into_iter().filter_map(|(name, spent, most)| Some((name, spent, most?)));
        let columns =
            |yours: &str, most: &str, mark| Row::text(format!("{yours:>11}{most:>11}{mark}"));
        let mut case = self.case.row("", columns("yours", "budget", ""));
        for (name, spent, most) in counts.clone() {
            let mark = if spent > most { "   ← over" } else { "" };
            case = case.row(name, columns(&grouped(spent), &grouped(most), mark));
        }
        let Some((name, spent, most)) = counts.into_iter().find(|(_, spent, most)| spent > most)
        else {
            return Event::Said(case.drawn()).send();
        };
        let mut seen = "Every answer is right, but the storage costs too much.".to_owned();
        if name == "words held" {
            seen += " Either it keeps room that it never uses, or some memory is neither freed nor \
                     used again when an element leaves.";
        } else if most >= calls {
            let [spent, most] = [spent, most].map(|count| (count + calls / 2) / calls);
            seen += &format!(
                " The {name} come to about {spent} for each call, and the budget allows {most}."
            );
        }
        case.fail(Mistake::new(&format!("too many {name}"), seen));
    }
}

/// `1,234,567`.
fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
