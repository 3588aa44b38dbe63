//! What the other crates need from the operating system, written once: reading and writing the
//! files that people edit, noticing a save, and stopping cleanly on Ctrl-C.

pub mod files;
pub mod interrupt;
mod saves;
mod whole_file;

pub use saves::SaveWatcher;
pub use whole_file::WholeFile;

/// A mistake in the arguments, or in a file that they name. The command exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

impl BadInput {
    /// Takes its message from another error.
    pub fn from(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
