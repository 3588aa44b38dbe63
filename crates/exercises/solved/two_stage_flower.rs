//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/3-pointer-drills/01-two_stage_flower/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/3-pointer-drills/01-two_stage_flower/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/3-pointer-drills/01-two_stage_flower/solution.rs"]
pub mod solution;

pub use solution::*;
