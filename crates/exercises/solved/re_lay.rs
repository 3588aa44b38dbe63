//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/6-measure/04-re_lay/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/6-measure/04-re_lay/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/6-measure/04-re_lay/solution.rs"]
pub mod solution;

pub use solution::*;
