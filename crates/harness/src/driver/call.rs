//! One call of the learner's code: a snapshot before, the log, a snapshot after, and the facts.

use std::cell::Cell;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};

use super::growth::Work;
use super::tally::{Failure, Sample};
use super::{arguments, conditions, run};
use crate::cases::LARGE;
use crate::facts::{self, Evidence, Fact, causes};
use crate::log::{self, Log, Stop};
use crate::memory::{self, nodes, stack};
use crate::wire::{self, Cost, Event};
use crate::{Expected, Item, Snapshot, probe};

/// What a subject keeps from one call to the next.
#[derive(Default)]
pub struct Setting {
    pub is_slow: bool,
    pub lists_every_call: bool,
    /// The calls that have changed it.
    history: Vec<String>,
}

/// The learner's data, and their code to run on it.
pub trait Code {
    fn read(&self, snapshot: &mut Snapshot);
    fn run(&mut self);
    /// What the code returned, and the name of its type.
    fn result(&self) -> (&dyn Debug, &str);
}

pub struct Call<'a> {
    pub operation: &'a str,
    pub history: &'a [String],
    pub expected: &'a Expected,
    pub before: Snapshot,
    /// How many elements there are, before or after.
    size: usize,
    sample: Sample,
}

thread_local! {
    static IN_PROGRESS: Cell<Option<*const Call<'static>>> = const { Cell::new(None) };
}

/// Fails the call in progress with this panic. Returns whether the other cases should go on.
pub fn fail_call(message: &str, place: &str) -> bool {
    let Some(call) = IN_PROGRESS.get().filter(|_| !place.contains("check.rs:")) else {
        return false;
    };
    // SAFETY: the pointer is set only while `judge` has the call.
    let call = unsafe { &*call };
    if wire::is_todo(message) {
        Event::Panicked(message.to_owned(), place.to_owned()).send();
        Event::Failed(call.case(None).drawn()).send();
    } else if log::is_open() {
        log::note(Stop::Panic(message.to_owned(), place.to_owned()));
        // Unwinding may crash, so the failure is reported first.
        call.stopped(&log::close());
    }
    !wire::is_todo(message)
}

/// Returns if the call did what is expected, and otherwise leaves the case by unwinding.
pub fn judge(setting: &mut Setting, operation: &str, expected: Expected, code: &mut dyn Code) {
    let (expected, before) = (&expected, Snapshot::take(&|snapshot| code.read(snapshot)));
    let wanted = expected.snapshot(&before, None);
    let size = before.nodes.len().max(wanted.lists.iter().map(|list| list.tags.len()).sum());
    let sample = conditions::sample(operation, &before, expected);
    let call = Call { operation, history: &setting.history, expected, before, size, sample };
    if !call.announce(setting.is_slow) {
        panic::resume_unwind(Box::new(()));
    }
    let (has_returned, mut log) = call.watch(&mut || code.run());
    if has_returned && log.stop.is_none() {
        let mut yours = Snapshot::take(&|snapshot| code.read(snapshot));
        let (result, its_type) = code.result();
        yours.returned = expected.returned.as_ref().map(|_| format!("{result:?}"));
        log.returns_items = its_type.contains(std::any::type_name::<Item>());
        if call.returned(&yours, &log) {
            if setting.lists_every_call || yours.contents() != call.before.contents() {
                let result = yours.returned.as_ref().filter(|_| setting.lists_every_call);
                let gave = result.map(|value| format!(" gave {value}")).unwrap_or_default();
                setting.history.push(format!("{operation}{gave}"));
            }
            return;
        }
    } else {
        call.stopped(&log);
    }
    panic::resume_unwind(Box::new(()));
}

impl Call<'_> {
    /// Returns whether the call should be made.
    fn announce(&self, is_slow: bool) -> bool {
        let (case, call) = run().begin_call();
        let is_drawn = arguments("--draw").chain(arguments("--only=")).next().is_some();
        let diagram = (is_drawn && !run().tally.has_failed()).then(|| self.case(None).drawn());
        Event::Calling((case, call), self.operation.into(), diagram.unwrap_or_default()).send();
        is_slow.then(|| Event::Slow.send());
        if arguments("--died=").any(|id| id == format!("{case}.{call}")) {
            self.stopped(&Log::died());
            return false;
        }
        !run().tally.can_do_without(&self.sample)
    }

    fn watch(&self, code: &mut dyn FnMut()) -> (bool, Log) {
        let Expected { visits, budgets, .. } = self.expected;
        let visits = visits.as_ref().map_or(0, |(tags, _)| tags.len()).max(self.size);
        let comparisons = budgets.comparisons.unwrap_or(self.size * 10);
        let links = budgets.links.unwrap_or(self.size * 10);
        log::open(100 + 20 * visits, 1000 + 20 * comparisons, 1000 + 20 * links);
        let stack = (self.size >= LARGE && !*nodes::FREES_AT_ONCE).then(stack::fill);
        IN_PROGRESS.set(Some(std::ptr::from_ref(self).cast()));
        probe::check::operation_begins(self.operation);
        let (result, usage) = memory::measure(|| panic::catch_unwind(AssertUnwindSafe(code)));
        probe::check::operation_ends();
        let stack_bytes = stack.map(|stack| stack.used_bytes());
        IN_PROGRESS.set(None);
        let mut log = log::close();
        (log.usage, log.stack_bytes) = (usage, stack_bytes);
        (result.is_ok(), log)
    }

    /// A panic has closed the log and come here already, so by then there is no stop in it.
    fn stopped(&self, log: &Log) {
        let Some(stop) = &log.stop else { return };
        // A shorter list has shown this already, with a result and a count.
        if matches!(stop, Stop::Comparisons(..) | Stop::Links) && run().tally.has_overspent() {
            return;
        }
        let fact = facts::stopped(stop, log);
        let failure = || Failure {
            panic: match stop {
                Stop::Panic(message, at) => Some(Event::Panicked(message.clone(), at.clone())),
                _ => None,
            },
            ..Failure::new(self.case(None), fact.clone())
        };
        run().tally.add_failure(self.sample.clone(), &fact, &failure);
    }

    /// Returns whether the case may go on.
    fn returned(&self, yours: &Snapshot, log: &Log) -> bool {
        let (before, wanted) = (&self.before, self.expected.snapshot(&self.before, Some(yours)));
        let seen = Evidence::new(self.expected, log, [before, &wanted, yours]);
        let mut sample = self.sample.clone();
        for (_, model) in &self.expected.mistakes {
            let wanted = model.snapshot(before, Some(yours));
            let seen = Evidence::new(model, log, [before, &wanted, yours]);
            sample.mistakes.push(seen.wrong_result().is_none());
        }
        let failure = |fact: &Fact| Failure {
            mistakes: self.expected.mistakes.iter().map(|(mistake, _)| mistake.clone()).collect(),
            ..Failure::new(self.case(Some((yours, log))), fact.clone())
        };
        let mut run = run();
        if let Some(fact) = seen.wrong_result() {
            sample.causes = causes::look_for_each(&seen);
            run.tally.add_failure(sample, &fact, &|| failure(&fact));
            return false;
        }
        let (case, _) = run.next_call;
        let has_changed = !log.drops.is_empty() || seen.was.tags != seen.is.tags;
        run.typical.add(case, &sample, self.size.max(log.visits.len()), has_changed);
        run.tally.add_pass(sample, Work { nodes: self.size, steps: log.comparisons + log.links });
        if let Some(fact) = seen.overspent() {
            run.tally.add_cost(case, &|| failure(&fact));
        }
        if let Some(stack_bytes) = log.stack_bytes {
            run.add_cost(Cost {
                length: self.size,
                allocations: log.usage.allocations,
                visits: log.visits.len(),
                comparisons: log.comparisons,
                links: log.links,
                stack_bytes,
            });
        }
        true
    }
}
