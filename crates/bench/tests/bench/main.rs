//! The tests of the contenders and the statistics. None depends on how long anything takes.

mod caches;
mod logons;
mod peers;
mod stats;
mod summaries;
