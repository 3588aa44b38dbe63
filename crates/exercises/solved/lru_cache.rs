//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/04-lru_cache/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/04-lru_cache/solution.rs"]
pub mod solution;

pub use solution::*;
