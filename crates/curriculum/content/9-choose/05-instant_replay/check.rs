#[path = "../../shared/workloads.rs"]
pub mod workloads;

use std::rc::Rc;

use exercise::Replay;
use harness::workload::{Budget, Word, Workload};
use harness::{Expected, Fields, Random, Subject, each};
use workloads::ReplayCall::{Ago, Record};

fn alive(frames: usize) -> Fields {
    Fields::default().count("frames not dropped", frames)
}

pub fn check(seed: u64) {
    let mut all = Vec::new();
    for capacity in [1, 2, 3, 5_usize] {
        for frames in 0..=3 * capacity {
            all.extend((0..capacity + 2).chain([usize::MAX]).map(|age| (capacity, frames, age)));
        }
    }
    each(&all, |&(capacity, frames, age)| {
        let replay = Subject::new((None, Rc::new(())), |(_, owner), s| {
            s.fields = alive(Rc::strong_count(owner) - 1);
        });
        let mut replay = replay.listing_every_call();
        replay.call(&format!("new({capacity})"), Expected::same(), |(it, _)| {
            *it = Some(Replay::new(capacity))
        });
        for frame in 1..=frames {
            let expected = Expected::same().fields(alive(frame.min(capacity)));
            let expected = expected.when(frame > capacity, "when the replay is full");
            replay.call(&format!("record({frame})"), expected, |(it, owner)| {
                it.as_mut().map(|it| it.record((frame, owner.clone())))
            });
        }
        let expected = Expected::same()
            .returning(&(1..=frames).rev().take(capacity).nth(age))
            .when(age >= frames.min(capacity), "when no frame of that age is kept")
            .when(frames > capacity, "once a frame has been dropped");
        replay.call(&format!("ago({age})"), expected, |(it, _)| {
            it.as_ref()?.ago(age).map(|frame| frame.0)
        });
    });

    let (capacity, mut random, mut newest) = (1000, Random::new(seed), 0);
    let budget = Budget {
        allocations: Some(50),
        written: Some(50_000),
        held: Some(1_500),
        ..Budget::default()
    };
    let mut replay = Workload::begin(budget, || Replay::new(capacity));
    for call in workloads::replay(capacity, &mut |limit| random.below(limit)) {
        match call {
            Record(frame) => {
                replay.call(|it| it.record(Word::new(frame)));
                newest = frame;
            }
            Ago(age) => {
                let expected = newest.checked_sub(age as u64).filter(|&frame| frame > 0);
                replay.answers("ago", expected, |it| it.ago(age).map(|frame| frame.get()));
            }
        }
    }
    replay.finish();
}
