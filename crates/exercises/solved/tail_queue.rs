//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/01-tail_queue/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/01-tail_queue/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/01-tail_queue/solution.rs"]
pub mod solution;

pub use solution::*;
