//! Notices when the learner saves.
//!
//! It reads the file again and again rather than asking the system for events. That costs next to
//! nothing for one small file, and it works where events don't: under WSL, in containers, on
//! network drives, and when an editor saves by renaming.

use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use sparklist_io::files;

/// How often to look.
pub const INTERVAL: Duration = Duration::from_millis(25);

/// One file, and what was in it when it was last checked.
pub struct Saves {
    path: PathBuf,
    seen: Option<String>,
}

impl Saves {
    /// Starts from the file as it is now, once an editor has finished writing it.
    pub fn of(path: PathBuf) -> Self {
        let mut saves = Self { seen: files::read_text(&path).ok(), path };
        for _ in 0..20 {
            // An editor may empty or remove the file for a moment before it writes the new text.
            let is_blank = saves.seen.as_deref().unwrap_or_default().is_empty();
            sleep(Duration::from_millis(if is_blank { 50 } else { 3 }));
            if !saves.changed() {
                break;
            }
            saves.seen = files::read_text(&saves.path).ok();
        }
        saves
    }

    pub fn changed(&self) -> bool {
        files::read_text(&self.path).ok() != self.seen
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::Saves;

    #[test]
    fn a_save_is_seen_however_it_is_made() {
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
            let saves = Saves::of(path.clone());
            assert!(!saves.changed());
            save();
            assert!(saves.changed());
        }
    }
}
