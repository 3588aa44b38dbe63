//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/4-raw-pointers/04-raw_pass/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/4-raw-pointers/04-raw_pass/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/4-raw-pointers/04-raw_pass/solution.rs"]
pub mod solution;

pub use solution::*;
