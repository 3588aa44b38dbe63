//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/6-measure/02-count_the_cost/solution.rs"]
pub mod solution;

pub use solution::*;
