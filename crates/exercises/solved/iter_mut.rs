//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/3-pointer-drills/04-iter_mut/play.rs"]
pub mod play;
#[path = "../../curriculum/content/3-pointer-drills/04-iter_mut/solution.rs"]
pub mod solution;

pub use solution::*;
