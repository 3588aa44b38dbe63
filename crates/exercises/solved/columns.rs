//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/6-measure/05-columns/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/6-measure/05-columns/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/6-measure/05-columns/solution.rs"]
pub mod solution;

pub use solution::*;
