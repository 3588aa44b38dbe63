//! Keeps one submission from filling the disk, and a full disk from changing a grade.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, bail};
use sparklist_course::Verdict;
use walkdir::WalkDir;

/// A check's own files take a few megabytes.
const MOST_BYTES: u64 = 128 << 20;
const MOST_FILES: usize = 1000;
/// Enough to build the harness and one check.
const NEEDED_BYTES: u64 = 32 << 20;

/// Says so if a scratch folder holds more than a check may write.
pub fn excess(scratch: &Path) -> Option<String> {
    let (mut files, mut bytes) = (0, 0);
    for entry in WalkDir::new(scratch).into_iter().flatten() {
        files += 1;
        bytes += entry.metadata().map_or(0, |about| about.len());
        if files > MOST_FILES || bytes > MOST_BYTES {
            let most = MOST_BYTES >> 20;
            return Some(format!(
                "it was stopped for writing over {most} MiB or {MOST_FILES} files"
            ));
        }
    }
    None
}

/// Fails if the disk that `folder` is on, or would be on, has too little room for one check.
pub fn ensure_room(folder: &Path) -> Result<()> {
    let nearest = folder.ancestors().find(|at| at.is_dir()).unwrap_or(folder);
    let fill = |mut file| io::copy(&mut io::repeat(1).take(NEEDED_BYTES), &mut file);
    match tempfile::tempfile_in(nearest).and_then(fill) {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            bail!("nobody was graded, because the disk that holds {} is full", folder.display())
        }
        _ => Ok(()),
    }
}

/// Whether the code failed for want of room, as right code that keeps a log might.
pub fn was_full(verdict: &Verdict) -> bool {
    let signs = ["StorageFull", "QuotaExceeded", "No space left on device"];
    !verdict.passed() && signs.iter().any(|sign| verdict.explanation.contains(sign))
}
