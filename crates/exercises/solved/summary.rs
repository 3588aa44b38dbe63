//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/6-measure/01-summary/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/6-measure/01-summary/solution.rs"]
pub mod solution;

pub use solution::*;
