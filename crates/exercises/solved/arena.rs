//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/6-measure/03-arena/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/6-measure/03-arena/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/6-measure/03-arena/solution.rs"]
pub mod solution;

pub use solution::*;
