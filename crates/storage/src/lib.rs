//! Five ways to hold the particles of a show. They give the same particles, bit for bit, and
//! differ only in what that costs.
//!
//! | storage | keeps particles | choose it when |
//! | --- | --- | --- |
//! | [`ListStorage`] | in one heap node each, on a [`List`] | order matters, or records are large and mustn't move |
//! | [`PoolStorage`] | side by side in a `Vec` | you have no reason to choose another |
//! | [`SlotMapStorage`] | in slots with generations | other code must hold on to particular particles |
//! | [`ArenaStorage`] | on a list whose nodes are in a `Vec` | you want a list's order at nearly an array's speed |
//! | [`ColumnStorage`] | in one array per field | there are very many, and they all do the same thing |
//!
//! Each file opens with a diagram and its costs, so that they can be read side by side. Read
//! `list.rs` first.
//!
//! ```
//! use sparklist_sim::{Scene, Show};
//!
//! let shows = sparklist_storage::ALL.iter().map(|storage| {
//!     let mut show = Show::new(Scene::built_in("lab").unwrap(), 7, (storage.new)());
//!     (0..200).for_each(|_| show.step());
//!     show.particles()
//! });
//! let shows: Vec<_> = shows.collect();
//! assert!(shows.iter().all(|particles| *particles == shows[0]));
//! ```

mod arena;
mod columns;
pub mod list;
mod list_storage;
mod pool;
mod slotmap;
#[doc(hidden)]
pub mod timing;

use sparklist_sim::StorageKind;

pub use crate::arena::ArenaStorage;
pub use crate::columns::ColumnStorage;
pub use crate::list::{Cursor, List};
pub use crate::list_storage::ListStorage;
pub use crate::pool::PoolStorage;
pub use crate::slotmap::SlotMapStorage;

/// Every storage. The tests, `compare`, `bench` and the window all go by this list.
pub const ALL: &[StorageKind] = &[
    StorageKind::of::<ListStorage>("list"),
    StorageKind::of::<PoolStorage>("pool"),
    StorageKind::of::<SlotMapStorage>("slotmap"),
    StorageKind::of::<ArenaStorage>("arena"),
    StorageKind::of::<ColumnStorage>("columns"),
];

/// The files of the storages whose code the lecture view shows.
#[doc(hidden)]
pub mod source {
    pub const LIST: &str = include_str!("list_storage.rs");
    pub const POOL: &str = include_str!("pool.rs");
    pub const SLOTMAP: &str = include_str!("slotmap.rs");
    pub const ARENA: &str = include_str!("arena.rs");
}
