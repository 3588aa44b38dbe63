//! The program behind `cargo course play` and `cargo course bench`, less the learner's part.
//!
//! An exercise's `play.rs` makes a [`Storage`](sparklist_sim::Storage) of the learner's code,
//! usually with an [`Adapter`]. The runner links the two with this crate, and adds a `main` that
//! calls [`show`] or [`bench()`]. An exercise with a workload of its own has a `bench.rs` too, which
//! calls [`time_workload`].

mod adapter;
mod bench;
mod runner;
mod show;
mod workload;
mod yours;

pub use adapter::{Adapter, Pass};
pub use bench::bench;
pub use show::show;
pub use sparklist_harness::memory::Allocator as CappedAllocator;
pub use workload::{Below, Contender, digest, time_workload};

/// Makes an empty storage from the learner's code.
pub type NewStorage = fn() -> Box<dyn sparklist_sim::Storage>;
