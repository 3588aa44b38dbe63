//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/6-measure/02-count_the_cost/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/6-measure/02-count_the_cost/solution.rs"]
pub mod solution;

pub use solution::*;
