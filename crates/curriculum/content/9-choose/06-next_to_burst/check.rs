#[path = "../../shared/workloads.rs"]
pub mod workloads;

use exercise::Fuses;
use harness::workload::{Budget, Word, Workload};
use harness::{Expected, Random, Subject, each, sequences};
use workloads::FuseCall::{Add, TakeNext};

const REVERSE: &str = "The smallest rocket bursts next. A `BinaryHeap` gives its largest element, \
                       unless you wrap each one in `std::cmp::Reverse`.";

/// The model keeps the largest first.
fn add(model: &mut Vec<u64>, rocket: u64) {
    model.insert(model.partition_point(|&other| other > rocket), rocket);
}

pub fn check(seed: u64) {
    let (calls, mut random) = ([TakeNext, Add(1), Add(2), Add(3)], Random::new(seed));
    let mut scripts = sequences(&calls, 4);
    let any = Vec::from_iter((1..40).map(Add).chain([TakeNext; 20]));
    scripts.extend([9, 20, 70, 300].map(|length| random.sequence(&any, length)));
    each(&scripts, |script| {
        let (mut fuses, mut model) =
            (Subject::new(None, |_, _| {}).listing_every_call(), Vec::new());
        fuses.call("empty()", Expected::same(), |it| *it = Some(Fuses::empty()));
        for call in script.iter().chain(script.iter().map(|_| &TakeNext)) {
            if let Add(rocket) = *call {
                add(&mut model, rocket);
                fuses.call(&format!("add({rocket})"), Expected::same(), |it| {
                    it.as_mut().map(|it| it.add(rocket))
                });
            } else {
                let largest = Expected::same().returning(&model.first());
                let expected = Expected::same().returning(&model.pop());
                let expected = expected.mistake("the largest came out first", REVERSE, largest);
                fuses.call("take_next()", expected, |it| it.as_mut()?.take_next());
            }
        }
    });

    let budget = Budget {
        comparisons: Some(300_000),
        allocations: Some(10_000),
        written: Some(300_000),
        held: None,
    };
    let (mut fuses, mut model) = (Workload::begin(budget, Fuses::empty), Vec::new());
    for call in workloads::fuses(1000, &mut |limit| random.below(limit)) {
        match call {
            Add(rocket) => {
                add(&mut model, rocket);
                fuses.call(|it| it.add(Word::new(rocket)));
            }
            TakeNext => {
                fuses.answers("take_next", model.pop(), |it| it.take_next().map(|it| it.get()))
            }
        }
    }
    fuses.finish();
}
