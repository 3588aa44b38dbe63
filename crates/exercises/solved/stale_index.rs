//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/5-pools-and-handles/06-stale_index/play.rs"]
pub mod play;
#[path = "../../curriculum/content/5-pools-and-handles/06-stale_index/solution.rs"]
pub mod solution;

pub use solution::*;
