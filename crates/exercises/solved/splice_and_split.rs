//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/09-splice_and_split/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/09-splice_and_split/solution.rs"]
pub mod solution;

pub use solution::*;
