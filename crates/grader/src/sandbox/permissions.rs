//! Files' permissions, as they bear on a user who owns nothing.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// The bits for other users.
pub const READ_WRITE_ENTER: u32 = 0o007;
pub const WRITE: u32 = 0o002;
const ENTER: u32 = 0o001;
/// Marks a folder that everyone shares, such as /tmp.
const STICKY: u32 = 0o1000;

fn mode(path: &Path) -> Option<u32> {
    fs::metadata(path).ok().map(|about| about.permissions().mode())
}

/// Whether other users can get through all the folders above `path`, as far as those exist.
pub fn is_reachable(path: &Path) -> bool {
    let folders = path.ancestors().skip(1).filter_map(|folder| folder.canonicalize().ok());
    let is_open = |folder: &Path| mode(folder).is_some_and(|mode| mode & ENTER != 0);
    folders.into_iter().all(|folder| folder.ancestors().all(is_open))
}

/// Permissions that were taken from other users. Dropping it gives them back.
#[derive(Default)]
pub struct Withheld(Vec<(PathBuf, u32)>);

impl Withheld {
    /// Returns false if `path` stays open, because it is shared or has something `needed` in it.
    pub fn take(&mut self, path: &Path, bits: u32, needed: &[PathBuf]) -> io::Result<bool> {
        let Ok(path) = path.canonicalize() else { return Ok(true) };
        let Some(old) = mode(&path).filter(|old| old & bits != 0 && is_reachable(&path)) else {
            return Ok(true);
        };
        if old & STICKY != 0 || needed.iter().any(|needed| needed.starts_with(&path)) {
            return Ok(false);
        }
        fs::set_permissions(&path, Permissions::from_mode(old & !bits))?;
        self.0.push((path, old));
        Ok(true)
    }
}

impl Drop for Withheld {
    fn drop(&mut self) {
        for (path, old) in self.0.iter().rev() {
            _ = fs::set_permissions(path, Permissions::from_mode(*old));
        }
    }
}
