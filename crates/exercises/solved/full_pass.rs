//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/10-full_pass/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/10-full_pass/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/2-the-list/10-full_pass/solution.rs"]
pub mod solution;

pub use solution::*;
