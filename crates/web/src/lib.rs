//! The show in the book: the window's [`App`], built for WebAssembly.
//!
//! ```text
//! the page ── a Request, as JSON ──► a worker ──► Player ──► App
//!          ◄── JSON and pixels ────
//! ```
//!
//! Each live figure has a worker of its own, so a heavy scene never stops the page. The page's
//! side is in `docs/web/live`. Only `exports.rs` depends on the browser.
//!
//! [`App`]: sparklist_render::app::App

#[cfg(target_family = "wasm")]
mod exports;
mod player;
mod race;
mod request;

pub use player::{Player, Reply};
