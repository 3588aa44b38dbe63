//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/7-classic-problems/03-middle/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/7-classic-problems/03-middle/solution.rs"]
pub mod solution;

pub use solution::*;
