//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/04-swap_remove/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/04-swap_remove/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/04-swap_remove/solution.rs"]
pub mod solution;

pub use solution::*;
