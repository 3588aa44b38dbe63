//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/09-drop_long_list/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/09-drop_long_list/solution.rs"]
pub mod solution;

pub use solution::*;
