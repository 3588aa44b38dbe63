//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/4-raw-pointers/03-raw_remove_expired/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/4-raw-pointers/03-raw_remove_expired/solution.rs"]
pub mod solution;

pub use solution::*;
