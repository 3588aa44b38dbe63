//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/01-node_needs_a_box/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/01-node_needs_a_box/solution.rs"]
pub mod solution;

pub use solution::*;
