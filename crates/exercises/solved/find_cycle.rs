//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/11-find_cycle/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/11-find_cycle/solution.rs"]
pub mod solution;

pub use solution::*;
