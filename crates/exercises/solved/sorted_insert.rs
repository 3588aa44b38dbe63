//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/04-sorted_insert/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/04-sorted_insert/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/7-classic-problems/04-sorted_insert/solution.rs"]
pub mod solution;

pub use solution::*;
