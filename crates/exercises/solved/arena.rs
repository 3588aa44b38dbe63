//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/6-measure/03-arena/play.rs"]
pub mod play;
#[path = "../../curriculum/content/6-measure/03-arena/solution.rs"]
pub mod solution;

pub use solution::*;
