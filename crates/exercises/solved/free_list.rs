//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/02-free_list/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/02-free_list/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/02-free_list/solution.rs"]
pub mod solution;

pub use solution::*;
