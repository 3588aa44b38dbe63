//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/05-remove_without_sentinel/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/05-remove_without_sentinel/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/2-the-list/05-remove_without_sentinel/solution.rs"]
pub mod solution;

pub use solution::*;
