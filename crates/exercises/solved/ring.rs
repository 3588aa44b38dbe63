//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/5-pools-and-handles/03-ring/play.rs"]
pub mod play;
#[path = "../../curriculum/content/5-pools-and-handles/03-ring/solution.rs"]
pub mod solution;

pub use solution::*;
