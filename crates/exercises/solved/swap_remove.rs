//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/5-pools-and-handles/04-swap_remove/play.rs"]
pub mod play;
#[path = "../../curriculum/content/5-pools-and-handles/04-swap_remove/solution.rs"]
pub mod solution;

pub use solution::*;
