//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/1-particles/04-life_and_fate/play.rs"]
pub mod play;
#[path = "../../curriculum/content/1-particles/04-life_and_fate/solution.rs"]
pub mod solution;

pub use solution::*;
