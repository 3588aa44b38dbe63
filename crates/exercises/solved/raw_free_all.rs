//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/4-raw-pointers/02-raw_free_all/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/4-raw-pointers/02-raw_free_all/solution.rs"]
pub mod solution;

pub use solution::*;
