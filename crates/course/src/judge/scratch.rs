//! Folders to build in, which are removed even if the runner is killed.
//!
//! Whoever has a scratch folder holds a shared lock on one file. So a runner that can lock that
//! file alone knows that every scratch folder there has been left behind.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;

const PREFIX: &str = "scratch-";

/// A new, empty folder, which is removed when it is dropped.
pub struct Scratch {
    folder: TempDir,
    _lock: File,
}

impl Scratch {
    pub fn new(cache: &Path) -> Result<Self> {
        let make = || {
            fs::create_dir_all(cache)?;
            let lock = lock_file(cache)?;
            // Where files can't be locked, nothing is cleared either.
            _ = lock.lock_shared();
            io::Result::Ok(Self { folder: TempDir::with_prefix_in(PREFIX, cache)?, _lock: lock })
        };
        make().with_context(|| format!("can't make a scratch folder in {}", cache.display()))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Removes the folders of runs that were killed, unless another run is building now.
    pub fn clear_abandoned(cache: &Path) {
        let Ok(lock) = lock_file(cache) else { return };
        if lock.try_lock().is_ok() {
            for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
                if entry.file_name().to_string_lossy().starts_with(PREFIX) {
                    _ = fs::remove_dir_all(entry.path());
                }
            }
        }
    }
}

fn lock_file(cache: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(cache.join("lock"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abandoned_folder_is_cleared_but_not_while_any_is_in_use() {
        let cache = TempDir::new().unwrap();
        let [abandoned, other] = ["scratch-old", "toolkit-1"].map(|name| cache.path().join(name));
        [&abandoned, &other].into_iter().try_for_each(fs::create_dir).unwrap();

        let in_use = Scratch::new(cache.path()).unwrap();
        Scratch::clear_abandoned(cache.path());
        assert!(in_use.path().exists());

        drop(in_use);
        Scratch::clear_abandoned(cache.path());
        assert!(!abandoned.exists() && other.exists());
    }
}
