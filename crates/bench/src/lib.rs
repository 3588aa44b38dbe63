//! `sparklist bench`: what each storage costs, measured on the code that the window runs.
//!
//! ```text
//! Jobs → heats → rounds, in which child processes take turns → a Row per job → tables, a chart, JSON
//! ```
//!
//! A *heat* is the jobs that are compared with each other. `runner.rs` decides which heat gets
//! another round, `heat.rs` makes one, and `stats.rs` says what the rounds allow us to claim. The
//! workloads are in `shows.rs`, `finale.rs`, `logons/` and `lru/`. `cargo xtask performance` turns
//! their rows into docs/performance.md.

pub mod chart;
mod finale;
pub mod format;
mod heat;
mod job;
pub mod logons;
pub mod lru;
pub mod memory;
pub mod peers;
mod process;
mod record;
mod row;
mod runner;
mod shows;
pub mod stats;
pub mod table;
pub mod targets;
mod turn;

pub use job::{Job, Workload};
pub use memory::CountingAllocator;
pub use process::{C_FLAGS, c_compiler, output_of};
pub use row::{Figures, Measure, Round, Row, heats};
pub use runner::{Budget, run};
pub use shows::step_ns_per_particle;
pub use turn::serve;
