//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../curriculum/content/5-pools-and-handles/05-newborns/play.rs"]
pub mod play;
#[path = "../../curriculum/content/5-pools-and-handles/05-newborns/solution.rs"]
pub mod solution;

pub use solution::*;
