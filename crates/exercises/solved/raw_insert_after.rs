//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/4-raw-pointers/01-raw_insert_after/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/4-raw-pointers/01-raw_insert_after/solution.rs"]
pub mod solution;

pub use solution::*;
