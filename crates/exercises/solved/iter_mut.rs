//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/3-pointer-drills/04-iter_mut/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/3-pointer-drills/04-iter_mut/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/3-pointer-drills/04-iter_mut/solution.rs"]
pub mod solution;

pub use solution::*;
