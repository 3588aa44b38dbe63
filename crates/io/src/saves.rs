//! Notices when a file is saved.
//!
//! It reads the file again and again rather than asking the system for events. That costs next to
//! nothing for one small file, and it works where events don't: under WSL, in containers, on
//! network drives, and when an editor saves by renaming.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use crate::files;

/// A file that keeps changing is taken as it is after this many looks.
const MOST_LOOKS: usize = 20;

/// One file, and how it was when it was last looked at.
pub struct SaveWatcher {
    path: PathBuf,
    seen: State,
}

/// A file's time and text. Either alone could miss a save.
#[derive(PartialEq)]
struct State {
    modified: Option<SystemTime>,
    text: Option<String>,
}

impl SaveWatcher {
    /// Starts from the file as it is now. It need not exist.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), seen: State::of(path) }
    }

    /// True once for each save. It waits a moment for the editor to finish writing.
    pub fn was_saved(&mut self) -> bool {
        if !self.has_changed() {
            return false;
        }
        for _ in 0..MOST_LOOKS {
            // An editor may empty or remove the file for a moment before it writes the new text.
            let is_blank = self.seen.text.as_deref().unwrap_or_default().is_empty();
            sleep(Duration::from_millis(if is_blank { 50 } else { 3 }));
            if !self.has_changed() {
                break;
            }
        }
        true
    }

    fn has_changed(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, State::of(&self.path));
        before != self.seen
    }
}

impl State {
    fn of(path: &Path) -> Self {
        // A pipe's time changes as it is read, which is not a save.
        let file = fs::metadata(path).ok().filter(fs::Metadata::is_file);
        let modified = file.and_then(|file| file.modified().ok());
        Self { modified, text: files::read_text(path).ok() }
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::SaveWatcher;

    #[test]
    fn a_save_is_seen_once_however_it_is_made() {
        let folder = tempfile::tempdir().unwrap();
        let (path, other) = (folder.path().join("a.rs"), folder.path().join("a.rs~"));
        fs::write(&path, "one").unwrap();
        let by_renaming = || {
            fs::write(&other, "two").unwrap();
            fs::rename(&other, &path).unwrap();
        };
        // Some shared folders send no events, and keep times only to the second or two.
        let with_the_same_size_and_time = || {
            let time = fs::metadata(&path).unwrap().modified().unwrap();
            fs::write(&path, "six").unwrap();
            File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
        };
        let by_deleting = || fs::remove_file(&path).unwrap();
        let by_making_anew = || fs::write(&path, "ten").unwrap();

        let ways: [&dyn Fn(); 4] =
            [&by_renaming, &with_the_same_size_and_time, &by_deleting, &by_making_anew];
        for save in ways {
            let mut watcher = SaveWatcher::new(&path);
            assert!(!watcher.was_saved());
            save();
            assert!(watcher.was_saved());
            assert!(!watcher.was_saved());
        }
    }
}
