//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/01-find_the_bug/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/01-find_the_bug/solution.rs"]
pub mod solution;

pub use solution::*;
