//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/5-pools-and-handles/08-slotmap_pass/play.rs"]
pub mod play;
#[path = "../../curriculum/content/5-pools-and-handles/08-slotmap_pass/solution.rs"]
pub mod solution;

pub use solution::*;
