//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/4-raw-pointers/02-raw_free_all/solution.rs"]
pub mod solution;

pub use solution::*;
