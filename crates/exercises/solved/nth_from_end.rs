//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/02-nth_from_end/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/02-nth_from_end/solution.rs"]
pub mod solution;

pub use solution::*;
