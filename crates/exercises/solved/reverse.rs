//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/3-pointer-drills/02-reverse/solution.rs"]
pub mod solution;

pub use solution::*;
