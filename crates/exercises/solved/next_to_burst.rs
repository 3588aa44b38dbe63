//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/9-choose/06-next_to_burst/bench.rs"]
pub mod bench;
#[path = "../../../crates/curriculum/content/9-choose/06-next_to_burst/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/9-choose/06-next_to_burst/solution.rs"]
pub mod solution;

pub use solution::*;
