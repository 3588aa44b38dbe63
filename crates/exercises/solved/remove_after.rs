//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/04-remove_after/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/04-remove_after/solution.rs"]
pub mod solution;

pub use solution::*;
