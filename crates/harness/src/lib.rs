//! What the course's checks are written with.
//!
//! A check is a small program that links the learner's file and this crate, which is compiled once
//! and not at every save. It gives the [`driver`] four things:
//!
//! 1. the cases, smallest first, from [`cases`] or [`pass`];
//! 2. the learner's data for each, as a [`Subject`], with a function that reads it into a
//!    [`Snapshot`];
//! 3. what each call should do, as an [`Expected`]: the model's result, and any budgets;
//! 4. the call itself.
//!
//! ```no_run
//! use sparklist_harness::{Expected, Subject, boxed, cases, each};
//! # struct Node<T> { element: T, next: Option<Box<Node<T>>> }
//! # fn reverse<T>(_: &mut Option<Box<Node<T>>>) {}
//!
//! pub fn check(seed: u64) {
//!     each(&cases::lists(seed), |before| {
//!         let mut list = Subject::new(boxed!(Node, before), |head, s| _ = s.list("head", head));
//!         let after = Vec::from_iter(before.iter().rev().copied());
//!         list.call("reverse()", Expected::holding(&after).allocations(0), reverse);
//!     });
//! }
//! ```
//!
//! The driver draws the case that fails, and works out what is wrong from the snapshots and the
//! [`log`]. Under it lies [`Case`], which only announces a case and fails it. A check that does
//! its own comparing can be written with that alone.

mod case;
pub mod cases;
pub mod driver;
mod expected;
pub mod facts;
mod graph;
mod item;
pub mod log;
pub mod memory;
pub mod pass;
pub mod probe;
pub mod snapshot;
mod tag;
pub mod wire;
mod words;
pub mod workload;

pub use case::{Case, Mistake};
pub use cases::{Random, letter, sequences};
pub use driver::{Subject, constant_time, each, linear_time};
pub use expected::{Expected, Visits};
pub use graph::Graph;
pub use item::{Item, items};
pub use snapshot::{Fields, Snapshot, Target};
pub use sparklist_diagram::{Diagram, End, Row};
pub use tag::{Plan, Tag, keyed_tags, numbered_tags, tags};

/// This crate's own files. The course compiles them with the learner's `rustc`.
#[cfg(feature = "sources")]
pub static SOURCES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");

/// Main threads have 1 MiB on Windows and 8 MiB elsewhere. A verdict must not depend on that.
pub const STACK_BYTES: usize = 8 << 20;
/// A call's use of the stack is measured up to this depth.
pub const MEASURED_STACK_BYTES: usize = 1 << 20;

/// The `main` of a check program: runs `check` with the runner's seed. Returning is passing.
pub fn run(check: fn(u64)) {
    let seed = wire::connect();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        check(seed);
        driver::report_pass();
        wire::Event::Passed.send();
        std::process::exit(0);
    });
    _ = thread.expect("the check's thread should start").join();
}
