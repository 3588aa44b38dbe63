//! Holds a call to O(1) or O(n), even where no counter sees its work, as in a scan of a `HashMap`.
//!
//! It compares the time on a long list with that on a short one. One quick round of calls is a
//! pass. A right answer's round is far shorter than a time slice, so however busy the machine is,
//! it can't hold up every round.

use std::time::{Duration, Instant};

use super::tally::Failure;
use super::{each, number, run};
use crate::facts::{Blame, Fact};
use crate::memory::nodes::FREES_AT_ONCE;
use crate::wire::Event;
use crate::{Case, Row, Tag, probe, tags};

const SHORT: usize = 20;
/// How many times as long as it should a round may take.
const MARGIN: u32 = 10;
const ROUNDS: usize = 10;
const CALLS_IN_A_ROUND: usize = 16;
/// No round counts as quicker than this. That allows for a coarse clock, and for cache misses.
const SHORTEST_ROUND: Duration = Duration::from_micros(10);

/// Fails the check if a call takes longer on a longer list. Try its results first.
///
/// `start` builds the learner's data from the tags, and gives a function that makes one call. That
/// gets a place near the middle of the tags, a new one each time. The data is never dropped.
pub fn constant_time<F: FnMut(usize) + 'static>(operation: &str, start: impl Fn(&[Tag]) -> F) {
    let start = |length| Box::leak(Box::new(start(&tags(length)))) as &mut dyn FnMut(usize);
    let round = |calls: &mut dyn FnMut(usize), first: usize| {
        time(&mut || (first..first + CALLS_IN_A_ROUND).for_each(&mut *calls))
    };
    let is_quick = || {
        let short = (0..3).map(|_| round(start(SHORT), 2)).min().unwrap_or_default();
        let calls = start(50_000);
        (0..ROUNDS).any(|at| round(calls, 25_000 + at * CALLS_IN_A_ROUND) <= short * MARGIN)
    };
    let one_call = || {
        let calls = start(SHORT);
        watched(operation, &mut || calls(SHORT / 2));
    };
    let words = [
        "20 elements, and then 50,000",
        "its time grows with the length",
        "a call takes more than 10 times as long as on the short one. It should take the same time \
         at any length, which is O(1).",
    ];
    judge(operation, words, &is_quick, &one_call);
}

/// The same for O(n). `start` builds the data of this length, with elements that are quick to
/// make and to compare. `call` runs the learner's code on it once.
pub fn linear_time<S>(operation: &str, start: fn(usize) -> S, call: fn(&mut S)) {
    let start = |length| Box::leak(Box::new(start(length)));
    // A round is 4,000 elements: in one list, or in many short ones.
    let round = |length: usize| {
        let mut lists = Vec::from_iter((0..4000 / length).map(|_| start(length)));
        time(&mut || lists.iter_mut().for_each(|list| call(list)))
    };
    let is_quick = || {
        let short = (0..3).map(|_| round(SHORT)).min().unwrap_or_default();
        (0..ROUNDS).any(|_| round(4000) <= short * MARGIN)
    };
    let one_call = || {
        let list = start(SHORT / 2);
        watched(operation, &mut || call(list));
    };
    let words = [
        "20 elements, and then 4,000",
        "its time grows faster than the length",
        "each element takes more than 10 times as long as on the short one. It should take the \
         same time at any length, which makes O(n) in all.",
    ];
    judge(operation, words, &is_quick, &one_call);
}

fn time(code: &mut dyn FnMut()) -> Duration {
    let began = Instant::now();
    code();
    began.elapsed().max(SHORTEST_ROUND)
}

fn watched(operation: &str, code: &mut dyn FnMut()) {
    probe::check::operation_begins(operation);
    code();
    probe::check::operation_ends();
}

/// The words are the case, the name of a failure, and what is seen on the long list.
fn judge(operation: &str, words: [&str; 3], is_quick: &dyn Fn() -> bool, one_call: &dyn Fn()) {
    let [lengths, name, seen] = words;
    each(&[()], |()| {
        let case = Case::new(operation).row("before", Row::text(lengths));
        Event::Calling(run().begin_call(), operation.to_owned(), case.drawn()).send();
        Event::Slow.send();
        // This case is run alone only once it has failed, for the debugger to show a short call.
        if number("--only=").is_some() {
            one_call();
        // Valgrind would take the data for a leak.
        } else if *FREES_AT_ONCE || is_quick() {
            return;
        }
        let sentence = format!("The result is right, but on the long list {seen}");
        let fact = Fact::new(name, sentence, Blame::Work).advising(
            "Look for a walk that isn't needed, or is repeated. A call such as `count`, `retain` or \
             `contains` is a walk too, even as an argument of `println!`.",
        );
        run().tally.report(Failure::new(case, fact));
    });
}
