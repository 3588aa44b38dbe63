//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/05-split_in_half/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/05-split_in_half/solution.rs"]
pub mod solution;

pub use solution::*;
