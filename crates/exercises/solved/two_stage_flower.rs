//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/3-pointer-drills/01-two_stage_flower/play.rs"]
pub mod play;
#[path = "../../curriculum/content/3-pointer-drills/01-two_stage_flower/solution.rs"]
pub mod solution;

pub use solution::*;
