//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/06-sentinel_ring/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/06-sentinel_ring/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/06-sentinel_ring/solution.rs"]
pub mod solution;

pub use solution::*;
