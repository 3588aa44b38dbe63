//! Reports to the runner, in the way that a check does.
//!
//! A thread says that the program is alive, unless it is stuck in one call to the learner's code.
//! Counting frames would not do: a window draws none while it is being dragged.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use sparklist_harness::wire::{self, Event};

const REPORT_EVERY: Duration = Duration::from_millis(200);

/// Goes up when a call to the learner's code starts and again when it ends, so it is odd during one.
static CALL_COUNTER: AtomicU64 = AtomicU64::new(0);

/// Runs `work`. An error in it is ours or the system's, and ends the program with status 1.
pub fn report(work: impl FnOnce() -> anyhow::Result<()>) {
    wire::connect();
    thread::spawn(|| {
        let mut before = 0;
        loop {
            let now = CALL_COUNTER.load(Relaxed);
            if now.is_multiple_of(2) || now != before {
                Event::Alive.send();
            }
            before = now;
            thread::sleep(REPORT_EVERY);
        }
    });
    // Said first, because a window can end the program at any moment, as Cmd-Q does on macOS. A
    // panic, a crash or a time limit still counts as a failure.
    Event::Passed.send();
    if let Err(error) = work() {
        Event::Fault(format!("{error:#}")).send();
        std::process::exit(1);
    }
}

/// Has the runner print a line.
pub fn say(line: impl Into<String>) {
    Event::Said(line.into()).send();
}

/// Makes a call that the runner will stop if it takes too long.
pub fn time_limited<R>(learners_code: impl FnOnce() -> R) -> R {
    CALL_COUNTER.fetch_add(1, Relaxed);
    let result = learners_code();
    CALL_COUNTER.fetch_add(1, Relaxed);
    result
}
