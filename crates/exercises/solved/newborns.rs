//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/5-pools-and-handles/05-newborns/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/05-newborns/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/5-pools-and-handles/05-newborns/solution.rs"]
pub mod solution;

pub use solution::*;
