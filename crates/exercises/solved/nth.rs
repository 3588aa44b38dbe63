//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/01-nth/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/01-nth/solution.rs"]
pub mod solution;

pub use solution::*;
