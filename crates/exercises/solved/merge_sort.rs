//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/08-merge_sort/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/08-merge_sort/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/7-classic-problems/08-merge_sort/solution.rs"]
pub mod solution;

pub use solution::*;
