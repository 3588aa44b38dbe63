//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/2-the-list/03-walk/play.rs"]
pub mod play;
#[path = "../../curriculum/content/2-the-list/03-walk/solution.rs"]
pub mod solution;

pub use solution::*;
