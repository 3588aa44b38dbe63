//! Reading and writing the files that people edit.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::WholeFile;

/// The largest file that is read. An exercise is a few kilobytes.
const LARGEST_BYTES: u64 = 1 << 20;

/// The file's text, whatever its byte-order mark and line ends.
pub fn read_text(path: &Path) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(LARGEST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "it is larger than 1 MiB"));
    }
    Ok(decode(&bytes))
}

/// Bytes as text with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

/// Writes a scratch file, making its folder if need be.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = make_parent(path).and_then(|()| fs::write(path, text));
    written.with_context(|| format!("can't write {}", path.display()))
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let attempt = || {
        make_parent(path)?;
        let mut file = WholeFile::create(path)?;
        file.write_all(content.as_ref())?;
        file.replace()
    };
    attempt().with_context(|| format!("can't write {}", path.display()))
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
