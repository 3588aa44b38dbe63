//! The program behind `cargo course play` and `cargo course bench`, less the learner's part.
//!
//! An exercise's `play.rs` makes a [`Storage`](sparklist_sim::Storage) of the learner's code,
//! usually with an [`Adapter`]. The runner links the two with this crate, and adds a `main` that
//! calls [`show`] or [`bench()`].

mod adapter;
mod bench;
mod runner;
mod show;
mod yours;

pub use adapter::{Adapter, Pass};
pub use bench::bench;
pub use show::show;
pub use sparklist_harness::memory::Allocator as CappedAllocator;

/// Makes an empty storage from the learner's code.
pub type NewStorage = fn() -> Box<dyn sparklist_sim::Storage>;
