//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/05-instant_replay/bench.rs"]
pub mod bench;
#[path = "../../../crates/curriculum/content/9-choose/05-instant_replay/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/05-instant_replay/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/9-choose/05-instant_replay/solution.rs"]
pub mod solution;

pub use solution::*;
