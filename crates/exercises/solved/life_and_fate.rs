//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/1-particles/04-life_and_fate/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/1-particles/04-life_and_fate/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/1-particles/04-life_and_fate/solution.rs"]
pub mod solution;

pub use solution::*;
