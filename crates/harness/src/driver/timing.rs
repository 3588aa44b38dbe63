//! Holds a call to O(1), even where no counter sees its work, as in a scan of a `HashMap`.

use std::time::{Duration, Instant};

use super::tally::Failure;
use super::{each, number, run};
use crate::facts::{Blame, Fact};
use crate::memory::nodes::FREES_AT_ONCE;
use crate::wire::Event;
use crate::{Case, Row, Tag, probe, tags};

const LENGTHS: [usize; 2] = [20, 50_000];
/// How many times as long the calls may take on the list that is 2,500 times as long.
const MARGIN: u32 = 10;
const CALLS_IN_A_ROUND: usize = 16;
/// One quick round is a pass. A round of right calls takes microseconds, so however busy the
/// machine is, it can't hold up this many in a row.
const ROUNDS: usize = 10;
/// No round counts as quicker than this. That allows for a coarse clock, and for cache misses.
const SHORTEST_ROUND: Duration = Duration::from_micros(10);

type Calls = Box<dyn FnMut(usize)>;

/// Fails the check if a call takes longer on a longer list. Try its results first.
///
/// `start` builds the learner's data from the tags, and gives a function that makes one call. That
/// gets a place near the middle of the tags, a new one each time. The data is never dropped.
pub fn constant_time<F: FnMut(usize) + 'static>(operation: &str, start: impl Fn(&[Tag]) -> F) {
    // Valgrind would take that for a leak.
    if !*FREES_AT_ONCE {
        judge(operation, &|tags| Box::new(start(tags)));
    }
}

fn judge(operation: &str, start: &dyn Fn(&[Tag]) -> Calls) {
    let [short, long] = LENGTHS;
    let start = |length| Box::leak(start(&tags(length)));
    let time = |calls: &mut dyn FnMut(usize), length: usize, round: usize| {
        let (first, began) = (length / 2 - CALLS_IN_A_ROUND / 2, Instant::now());
        (0..CALLS_IN_A_ROUND).for_each(|call| calls(first + round * CALLS_IN_A_ROUND + call));
        began.elapsed().max(SHORTEST_ROUND)
    };
    each(&[()], |()| {
        let case = Case::new(operation).row("before", Row::text("20 elements, and then 50,000"));
        Event::Calling(run().begin_call(), operation.to_owned(), case.drawn()).send();
        Event::Slow.send();
        // This case is run alone only once it has failed, for the debugger to show a short call.
        if number("--only=").is_some() {
            let calls = start(short);
            probe::check::operation_begins(operation);
            calls(short / 2);
            probe::check::operation_ends();
        } else {
            let quickest = (0..3).map(|_| time(start(short), short, 0)).min();
            let (limit, calls) = (quickest.unwrap_or_default() * MARGIN, start(long));
            if (0..ROUNDS).any(|round| time(calls, long, round) <= limit) {
                return;
            }
        }
        let sentence = format!(
            "The result is right, but on the long list a call takes more than {MARGIN} times as \
             long as on the short one. It should take the same time at any length, which is O(1)."
        );
        let fact = Fact::new("its time grows with the length", sentence, Blame::Work).advising(
            "Look for a loop, or a call such as `retain`, `contains` or `find`, that goes through \
             the nodes, the slots or the keys.",
        );
        run().tally.report(Failure::new(case, fact));
    });
}
