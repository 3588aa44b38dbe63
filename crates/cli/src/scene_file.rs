//! Reads a scene file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use sparklist_sim::scene::MAX_FILE_BYTES;

use crate::exit::BadInput;

/// Stops just past the largest size allowed, so that a huge file is refused without being read.
pub fn read(path: &Path) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| BadInput::from(format!("can't read the scene file {path:?}: {cause}")))?;
    Ok(bytes)
}
