//! Written by `cargo course generate`.

extern crate self as exercise;

#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/05-refcell_links/check.rs"]
pub mod check;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/05-refcell_links/play.rs"]
pub mod play;
#[path = "../../../crates/curriculum/content/8-queues-and-two-way-links/05-refcell_links/solution.rs"]
pub mod solution;

pub use solution::*;
