//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/08-slotmap_pass/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/08-slotmap_pass/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/08-slotmap_pass/solution.rs"]
pub mod solution;

pub use solution::*;
