//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/3-pointer-drills/05-cursor/play.rs"]
pub mod play;
#[path = "../../curriculum/content/3-pointer-drills/05-cursor/solution.rs"]
pub mod solution;

pub use solution::*;
