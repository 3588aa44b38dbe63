//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/03-whole_list/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/03-whole_list/solution.rs"]
pub mod solution;

pub use solution::*;
