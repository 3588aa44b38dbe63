//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/01-active_flags/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/01-active_flags/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/01-active_flags/solution.rs"]
pub mod solution;

pub use solution::*;
