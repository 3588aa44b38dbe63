//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/02-shared_tails/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/02-shared_tails/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/02-shared_tails/solution.rs"]
pub mod solution;

pub use solution::*;
