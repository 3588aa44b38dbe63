#[path = "../../shared/workloads.rs"]
#[allow(clippy::duplicate_mod, reason = "the check is another program")]
pub mod workloads;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use exercise::Fuses;
use sparklist_play::{digest, time_workload};
use workloads::FuseCall;

fn run<S>(
    calls: &[FuseCall],
    mut storage: S,
    add: impl Fn(&mut S, u64),
    take_next: impl Fn(&mut S) -> Option<u64>,
) -> u64 {
    digest(calls.iter().filter_map(|call| match *call {
        FuseCall::Add(rocket) => {
            add(&mut storage, rocket);
            None
        }
        FuseCall::TakeNext => take_next(&mut storage),
    }))
}

/// A sorted singly linked list.
#[derive(Default)]
struct List(Option<Box<(u64, List)>>);

impl List {
    fn add(&mut self, rocket: u64) {
        let mut link = &mut self.0;
        while link.as_ref().is_some_and(|node| node.0 < rocket) {
            link = &mut link.as_mut().expect("it has just been looked at").1.0;
        }
        *link = Some(Box::new((rocket, List(link.take()))));
    }

    fn take_next(&mut self) -> Option<u64> {
        let mut node = self.0.take()?;
        self.0 = node.1.0.take();
        Some(node.0)
    }
}

impl Drop for List {
    fn drop(&mut self) {
        while self.take_next().is_some() {}
    }
}

pub fn main() {
    time_workload(
        workloads::fuses,
        &[
            ("yours", |_, calls| run(calls, Fuses::empty(), Fuses::add, Fuses::take_next)),
            ("sorted Vec", |_, calls| {
                let add = |rockets: &mut Vec<u64>, rocket| {
                    rockets.insert(rockets.partition_point(|&other| other > rocket), rocket);
                };
                run(calls, Vec::new(), add, Vec::pop)
            }),
            ("sorted linked list", |_, calls| {
                run(calls, List::default(), List::add, List::take_next)
            }),
            ("binary heap", |_, calls| {
                let add = |heap: &mut BinaryHeap<_>, rocket| heap.push(Reverse(rocket));
                run(calls, BinaryHeap::new(), add, |heap| Some(heap.pop()?.0))
            }),
        ],
    );
}
