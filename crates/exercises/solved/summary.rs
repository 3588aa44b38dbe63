//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/6-measure/01-summary/solution.rs"]
pub mod solution;

pub use solution::*;
