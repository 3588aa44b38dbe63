//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/3-pointer-drills/05-cursor/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/3-pointer-drills/05-cursor/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/3-pointer-drills/05-cursor/solution.rs"]
pub mod solution;

pub use solution::*;
