//! `sparklist bench`: what each storage costs, measured on the code that the window runs.
//!
//! ```text
//! Jobs → a fresh process per run → Samples → a Row per job → a table or JSON
//! ```
//!
//! The workloads are in `churn.rs`, `finale.rs` and `logons/`. `cargo xtask performance` turns
//! their rows into the tables and charts of docs/performance.md.

mod churn;
mod finale;
pub mod format;
mod frames;
mod job;
mod laps;
pub mod logons;
pub mod memory;
pub mod peers;
mod row;
mod runner;
pub mod table;
pub mod targets;

pub use churn::step_ns_per_particle;
pub use job::{Job, Workload};
pub use memory::CountingAllocator;
pub use row::{Figures, Row, Sample, median};
pub use runner::{C_FLAGS, Runner, c_compiler, output_of};
