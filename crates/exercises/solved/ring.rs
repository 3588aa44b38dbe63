//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/03-ring/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/03-ring/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/03-ring/solution.rs"]
pub mod solution;

pub use solution::*;
