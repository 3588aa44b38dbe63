//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/3-pointer-drills/03-splice/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/3-pointer-drills/03-splice/solution.rs"]
pub mod solution;

pub use solution::*;
