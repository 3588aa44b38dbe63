//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/10-intrusive/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/10-intrusive/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/10-intrusive/solution.rs"]
pub mod solution;

pub use solution::*;
