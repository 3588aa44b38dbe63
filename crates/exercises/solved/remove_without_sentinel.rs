//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/2-the-list/05-remove_without_sentinel/play.rs"]
pub mod play;
#[path = "../../curriculum/content/2-the-list/05-remove_without_sentinel/solution.rs"]
pub mod solution;

pub use solution::*;
