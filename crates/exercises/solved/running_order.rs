//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/07-running_order/bench.rs"]
pub mod bench;
#[path = "../../../crates/curriculum/content/9-choose/07-running_order/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/07-running_order/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/9-choose/07-running_order/solution.rs"]
pub mod solution;

pub use solution::*;
