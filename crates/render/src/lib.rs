//! Turns the particles of a sparklist show into pixels, in a window or in a file.
//!
//! There is one [`Renderer`], and it can't tell which storage it is reading. Light is added with
//! saturating whole-number sums, and paint is laid on in order of launch, so the order of storage
//! never shows.
//!
//! The `desktop` feature, which is on by default, adds the window and recordings. Without it the
//! crate touches no clock, file or window, and builds for a browser.
//!
//! ```
//! use sparklist_render::Renderer;
//! use sparklist_sim::{Scene, Show};
//! use sparklist_storage::ListStorage;
//!
//! let mut show = Show::new(Scene::built_in("lab")?, 0, Box::new(ListStorage::default()));
//! let mut renderer = Renderer::new(show.scene());
//! for _ in 0..30 {
//!     show.step();
//!     renderer.observe(&show);
//! }
//! let picture = renderer.picture(&show);
//! assert!(picture.pixels.iter().any(|&pixel| pixel != 0));
//! # Ok::<(), sparklist_sim::SceneError>(())
//! ```

mod additions;
pub mod app;
mod area;
mod bloom;
mod camera;
mod contrast;
mod decor;
mod font;
mod frame;
mod lecture;
mod letterbox;
mod pen;
mod pixel;
mod points;
mod raster;
#[cfg(feature = "desktop")]
pub mod record;
mod renderer;
mod scenery;
mod sprite;
mod stretch;
mod threads;
#[cfg(feature = "desktop")]
pub mod window;
pub mod xray;

pub use camera::Camera;
pub use frame::Frame;
pub use lecture::MAX_LECTURE_PARTICLES;
pub use renderer::Renderer;
