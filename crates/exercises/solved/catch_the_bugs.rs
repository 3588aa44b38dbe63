//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/02-catch_the_bugs/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/02-catch_the_bugs/solution.rs"]
pub mod solution;

pub use solution::*;
