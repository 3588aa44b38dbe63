//! What our storages are measured against. Those in Rust call the same physics as ours do.

#[cfg(feature = "hecs")]
mod hecs;
mod node_pool;
mod std_list;

use sparklist_sim::StorageKind;

/// Every peer in this build.
pub const ALL: &[StorageKind] = &[
    StorageKind::of::<node_pool::NodePoolStorage>("node-pool"),
    StorageKind::of::<std_list::StdListStorage>("std-list"),
    #[cfg(feature = "hecs")]
    StorageKind::of::<hecs::HecsStorage>("hecs"),
];

/// The designs in `baselines/churn.c`. They need a C compiler, so they run only by name.
pub const IN_C: [&str; 3] = ["c-list", "c-pool", "c-columns"];

/// `columns`, and the renderer with it, kept to one thread.
pub const ONE_THREAD: &str = "columns-1t";

/// Our storages, and then the peers.
pub fn storages() -> impl Iterator<Item = &'static StorageKind> {
    sparklist_storage::ALL.iter().chain(ALL)
}
