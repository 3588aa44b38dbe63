//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/06-stale_index/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/06-stale_index/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/06-stale_index/solution.rs"]
pub mod solution;

pub use solution::*;
