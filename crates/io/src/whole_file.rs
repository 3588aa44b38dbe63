//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file in the making. It has no name until it is complete, so even a killed process leaves
/// nothing behind.
pub struct WholeFile {
    target: PathBuf,
    draft: BufWriter<File>,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl WholeFile {
    /// Fails now if the file couldn't be saved later.
    pub fn create(path: &Path) -> io::Result<Self> {
        // Writing through a link replaces the file that it leads to, and keeps the link.
        let target = match fs::canonicalize(path) {
            Ok(target) => target,
            Err(error) if error.kind() == io::ErrorKind::NotFound => path.to_owned(),
            Err(error) => return Err(error),
        };
        match fs::metadata(&target) {
            Ok(old) if !old.is_file() => return Err(io::Error::other("it isn't an ordinary file")),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let draft = BufWriter::new(tempfile::tempfile_in(folder_of(&target))?);
        Ok(Self { target, draft })
    }

    /// Puts the file in place, instead of any that is there.
    pub fn replace(mut self) -> io::Result<()> {
        let named = self.named()?;
        if let Ok(old) = fs::metadata(&self.target) {
            named.as_file().set_permissions(old.permissions())?;
        }
        Ok(named.persist(&self.target).map(drop)?)
    }

    /// Puts the file in place, unless one is there.
    pub fn add(mut self) -> io::Result<()> {
        Ok(self.named()?.persist_noclobber(&self.target).map(drop)?)
    }

    /// A copy of the draft beside the target, ready to be renamed to it.
    fn named(&mut self) -> io::Result<NamedTempFile> {
        // Created like any other file, where a temporary one would be private to its owner.
        let create = |path: &Path| File::create_new(path);
        let mut named = tempfile::Builder::new().make_in(folder_of(&self.target), create)?;
        self.draft.rewind()?;
        io::copy(self.draft.get_mut(), named.as_file_mut())?;
        named.as_file().sync_all()?;
        Ok(named)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}
