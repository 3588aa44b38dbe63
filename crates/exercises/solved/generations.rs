//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/07-generations/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/07-generations/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/07-generations/solution.rs"]
pub mod solution;

pub use solution::*;
