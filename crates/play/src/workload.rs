//! `cargo course bench`, for an exercise that has a workload of its own.

use std::hint::black_box;
use std::time::Instant;

use anyhow::ensure;
use sparklist_harness::Random;

use crate::runner::{self, say};

const SIZES: [usize; 3] = [100, 1_000, 10_000];
const ROUNDS: usize = 5;

/// Gives a random number below the one that it is given.
pub type Below<'a> = &'a mut dyn FnMut(usize) -> usize;

/// A storage's name, and a function that makes the calls on a new storage for this many elements.
/// It returns a [`digest`] of the answers.
pub type Contender<C> = (&'static str, fn(usize, &[C]) -> u64);

/// A number that depends on each of the values, and on their order.
pub fn digest(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| sum.wrapping_mul(31).wrapping_add(value))
}

/// Prints a table of times for the calls that `workload` gives for each size. The first contender
/// is the learner's.
pub fn time_workload<C>(workload: fn(usize, Below) -> Vec<C>, contenders: &[Contender<C>]) {
    runner::report(|| {
        let mut random = Random::new(0);
        let scripts = SIZES.map(|size| (size, workload(size, &mut |limit| random.below(limit))));
        say("Nanoseconds per call on this workload, in the best of five rounds; lower is better.");
        say(format!("{:24}{}", "elements", SIZES.map(|size| format!("{size:>10}")).concat()));
        let mut answers = Vec::new();
        for (name, run) in contenders {
            let results = scripts.each_ref().map(|(size, calls)| time(*run, *size, calls));
            say(format!("{name:24}{}", results.map(|(ns, _)| format!("{ns:10.1}")).concat()));
            answers.push(results.map(|(_, digest)| digest));
        }
        ensure!(answers[1..].iter().all(|ours| *ours == answers[1]), "our storages disagree");
        say(match answers[0] == answers[1] {
            true => "Yours gave the same answers as ours.",
            false => "Yours gave other answers than ours, so its work was not the same.",
        });
        Ok(())
    });
}

/// The nanoseconds per call of the fastest round, and the digest. A round is so short that
/// another program can hold up most of them.
fn time<C>(run: fn(usize, &[C]) -> u64, size: usize, calls: &[C]) -> (f64, u64) {
    let rounds = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        let digest = runner::time_limited(|| run(size, black_box(calls)));
        (start.elapsed(), digest)
    });
    let (elapsed, digest) = rounds.into_iter().min().unwrap_or_default();
    (elapsed.as_nanos() as f64 / calls.len() as f64, digest)
}
