#[path = "../../shared/workloads.rs"]
#[allow(clippy::duplicate_mod, reason = "the check is another program")]
pub mod workloads;

use std::collections::{LinkedList, VecDeque};

use exercise::Replay;
use sparklist_play::{digest, time_workload};
use workloads::ReplayCall;

fn run<S>(
    calls: &[ReplayCall],
    mut storage: S,
    record: impl Fn(&mut S, u64),
    ago: impl Fn(&S, usize) -> Option<&u64>,
) -> u64 {
    digest(calls.iter().filter_map(|call| match *call {
        ReplayCall::Record(frame) => {
            record(&mut storage, frame);
            None
        }
        ReplayCall::Ago(age) => ago(&storage, age).copied(),
    }))
}

pub fn main() {
    time_workload(
        workloads::replay,
        &[
            ("yours", |size, calls| run(calls, Replay::new(size), Replay::record, Replay::ago)),
            ("Vec", |size, calls| {
                let record = |frames: &mut Vec<u64>, frame| {
                    frames.truncate(size - 1);
                    frames.insert(0, frame);
                };
                run(calls, Vec::new(), record, |frames, age| frames.get(age))
            }),
            ("linked list", |size, calls| {
                let record = |frames: &mut LinkedList<u64>, frame| {
                    if frames.len() == size {
                        frames.pop_back();
                    }
                    frames.push_front(frame);
                };
                run(calls, LinkedList::new(), record, |frames, age| frames.iter().nth(age))
            }),
            ("ring buffer", |size, calls| {
                let record = |frames: &mut VecDeque<u64>, frame| {
                    frames.truncate(size - 1);
                    frames.push_front(frame);
                };
                run(calls, VecDeque::new(), record, VecDeque::get)
            }),
        ],
    );
}
