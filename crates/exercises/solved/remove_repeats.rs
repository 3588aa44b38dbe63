//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/course/example/7-exam/01-remove_repeats/check.rs"]
pub mod check;
#[path = "../../../crates/course/example/7-exam/01-remove_repeats/solution.rs"]
pub mod solution;

pub use solution::*;
