//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/03-walk/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/03-walk/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/2-the-list/03-walk/solution.rs"]
pub mod solution;

pub use solution::*;
