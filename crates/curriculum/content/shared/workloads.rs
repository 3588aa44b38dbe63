//! The three workloads of chapter 9, which the checks count and `bench` times.
//!
//! Each first stores `size` elements, and then goes on with about that many. `below(n)` gives a
//! random number below n.

/// How many times a workload goes round once it has its elements. Each round is two calls.
const ROUNDS: usize = 4_500;

/// A frame to record, or the age of one to look at.
#[derive(Clone, Copy)]
pub enum ReplayCall {
    Record(u64),
    Ago(usize),
}

pub fn replay(size: usize, below: &mut dyn FnMut(usize) -> usize) -> Vec<ReplayCall> {
    let round = |frame| [ReplayCall::Record(frame as u64 + 1), ReplayCall::Ago(below(size))];
    (0..size + 4_000).flat_map(round).collect()
}

/// A rocket to add, which is the time at which it bursts, or a request for the next.
#[derive(Clone, Copy)]
pub enum FuseCall {
    Add(u64),
    TakeNext,
}

pub fn fuses(size: usize, below: &mut dyn FnMut(usize) -> usize) -> Vec<FuseCall> {
    // Time goes on as the rockets burst, so a new one can come anywhere among those that wait.
    let mut lit_at = |now: usize| FuseCall::Add((now + below(2 * size)) as u64 + 1);
    let mut calls = Vec::from_iter((0..size).map(|_| lit_at(0)));
    calls.extend((0..ROUNDS).flat_map(|now| [FuseCall::TakeNext, lit_at(now)]));
    calls
}

/// A new cue and the one that it follows, or a cue to take out.
#[derive(Clone, Copy)]
pub enum OrderCall {
    InsertAfter(Option<u64>, u64),
    Remove(u64),
}

pub fn order(size: usize, below: &mut dyn FnMut(usize) -> usize) -> Vec<OrderCall> {
    let (mut calls, mut cues) = (Vec::new(), Vec::new());
    for new in 0..size + ROUNDS {
        if new >= size {
            calls.push(OrderCall::Remove(cues.swap_remove(below(size))));
        }
        let earlier = (!cues.is_empty()).then(|| cues[below(cues.len())]);
        calls.push(OrderCall::InsertAfter(earlier, new as u64));
        cues.push(new as u64);
    }
    calls
}
