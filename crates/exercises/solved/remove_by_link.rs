//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/07-remove_by_link/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/07-remove_by_link/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/2-the-list/07-remove_by_link/solution.rs"]
pub mod solution;

pub use solution::*;
