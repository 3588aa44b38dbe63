//! The particles, physics and scenes of the sparklist fireworks show.
//!
//! A [`Scene`] says what to launch. A [`Show`] runs it in fixed steps of [`DT`] and keeps its
//! [`Particle`]s in any [`Storage`]. Start reading at [`Step::advance`]: it is all that happens to
//! one particle in one step.
//!
//! Storages visit particles in different orders, so nothing here depends on the order of visits,
//! and every storage gives the same particles bit for bit. There is no I/O and no clock.
//!
//! ```
//! use sparklist_sim::{DT, move_axis};
//!
//! let (mut y, mut vy) = (600.0, -300.0);
//! move_axis(&mut y, &mut vy, 120.0, 1.0);
//! assert_eq!((y, vy), (600.0 - 300.0 * DT, -300.0 + 120.0 * DT));
//! ```

mod balloon;
mod burst;
mod caps;
mod emitter;
mod event;
mod id;
mod launch;
mod layer;
mod particle;
mod pattern;
mod random;
pub mod scene;
mod show;
mod step;
mod storage;
mod trig;
mod well;
mod wind;

pub use balloon::{Balloon, BalloonShape};
pub use burst::Sparks;
pub use emitter::Props;
pub use event::{Change, Event};
pub use id::Lineage;
pub use layer::Batch;
pub use particle::{Kind, Particle, Rgb, pack, unpack};
pub use random::{Draws, scramble};
pub use scene::{MAX_PARTICLES, Scene, SceneError};
pub use show::Show;
pub use step::{DT, Fate, Motion, STEPS_PER_SECOND, Step, move_axis};
pub use storage::{Columns, Storage, StorageKind};
pub use trig::direction;
pub use wind::Air;
