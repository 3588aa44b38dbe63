//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/03-drop_shared/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/03-drop_shared/solution.rs"]
pub mod solution;

pub use solution::*;
