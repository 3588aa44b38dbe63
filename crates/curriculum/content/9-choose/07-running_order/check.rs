#[path = "../../shared/workloads.rs"]
pub mod workloads;

use std::panic::{self, AssertUnwindSafe};

use exercise::Order;
use harness::workload::{Budget, Word, Workload};
use harness::{Expected, Random, Subject, each, sequences};
use workloads::OrderCall::{self, InsertAfter, Remove};

/// Makes the call on the model. Returns `false` if the call is not allowed there.
fn apply(model: &mut Vec<u64>, call: OrderCall) -> bool {
    let after = |cue| model.iter().position(|&other| other == cue).map(|at| at + 1);
    match call {
        InsertAfter(earlier, cue) => match (earlier.map_or(Some(0), after), after(cue)) {
            (Some(at), None) => model.insert(at, cue),
            _ => return false,
        },
        Remove(cue) => model.retain(|&other| other != cue),
    }
    true
}

/// Gives up on a walk that is far too long, since the links may make a cycle.
fn cues(order: &Order<Word>, length: usize) -> Vec<u64> {
    struct TooLong;
    let mut cues = Vec::new();
    let visit = |cue: &Word| match cues.len() > 2 * length + 9 {
        true => panic::resume_unwind(Box::new(TooLong)),
        false => cues.push(cue.get()),
    };
    match panic::catch_unwind(AssertUnwindSafe(|| order.for_each(visit))) {
        Err(other) if !other.is::<TooLong>() => panic::resume_unwind(other),
        _ => {}
    }
    cues
}

fn make(order: &mut Order<Word>, call: OrderCall) {
    match call {
        InsertAfter(earlier, cue) => {
            order.insert_after(earlier.map(Word::new).as_ref(), Word::new(cue))
        }
        Remove(cue) => order.remove(&Word::new(cue)),
    }
}

pub fn check(seed: u64) {
    let inserts = |cue| [None, Some(1), Some(2), Some(3)].map(|earlier| InsertAfter(earlier, cue));
    let calls =
        Vec::from_iter((1..=3).flat_map(|cue| inserts(cue).into_iter().chain([Remove(cue)])));
    let is_allowed = |script: &Vec<OrderCall>| {
        let mut model = Vec::new();
        script.iter().all(|&call| apply(&mut model, call))
    };
    let (mut scripts, mut random) = (sequences(&calls, 3), Random::new(seed));
    scripts.retain(is_allowed);
    for length in (4..40).flat_map(|length| [length; 3]) {
        let (mut script, mut model) = (random.sequence(&calls, 2 * length), Vec::new());
        script.retain(|&call| apply(&mut model, call));
        scripts.push(script);
    }
    scripts.sort_by_key(Vec::len);
    // A design that gives each cue a number between its neighbours' runs out of numbers in these.
    let places: [fn(u64) -> Option<u64>; 3] = [|_| None, |_| Some(2), |cue| Some(cue - 1)];
    scripts.extend(places.map(|after| {
        let crowd = (3..300).map(|cue| InsertAfter(after(cue), cue));
        [InsertAfter(None, 1), InsertAfter(None, 2)].into_iter().chain(crowd).collect()
    }));
    each(&scripts, |script| {
        let (mut order, mut model) =
            (Subject::new(None, |_, _| {}).listing_every_call(), Vec::new());
        order.call("empty()", Expected::same(), |it| *it = Some(Order::empty()));
        for &call in script {
            apply(&mut model, call);
            let operation = match call {
                InsertAfter(earlier, cue) => format!("insert_after({earlier:?}, {cue})"),
                Remove(cue) => format!("remove({cue})"),
            };
            order.call(&operation, Expected::same(), |it| it.as_mut().map(|it| make(it, call)));
        }
        let visited =
            |it: &mut Option<_>| it.as_ref().map_or(Vec::new(), |it| cues(it, model.len()));
        order.call("for_each", Expected::same().returning(&model), visited);
    });

    let budget = Budget {
        comparisons: Some(600_000),
        allocations: Some(20_000),
        written: Some(600_000),
        held: Some(20_000),
    };
    let (mut order, mut model) = (Workload::begin(budget, Order::empty), Vec::new());
    for call in workloads::order(1000, &mut |limit| random.below(limit)) {
        apply(&mut model, call);
        order.call(|it| make(it, call));
    }
    order.answers("for_each", model, |it| cues(it, 1000));
    order.finish();
}
