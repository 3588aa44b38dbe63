//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/2-the-list/02-push_and_pop/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/2-the-list/02-push_and_pop/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/2-the-list/02-push_and_pop/solution.rs"]
pub mod solution;

pub use solution::*;
