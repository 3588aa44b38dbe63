//! Folders and zips as one kind of tree. Nothing is ever unpacked to disk, so no path or link in
//! an archive can lead anywhere.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

const MOST_ZIP_ENTRIES: usize = 200_000;

pub trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

type Archive = Rc<RefCell<ZipArchive<Box<dyn Seekable>>>>;

/// A file or a folder.
#[derive(Clone)]
pub enum Node {
    /// `top` is the submission's own folder, which no link may lead out of.
    Disk {
        path: PathBuf,
        top: Rc<Path>,
    },
    /// What is in a folder of a zip, by its path from there.
    ZipFolder(Vec<(String, Node)>),
    ZipFile(Archive, usize),
    /// It isn't followed, for this reason.
    Refused(&'static str),
}

impl Node {
    /// A path that the teacher gave, which may be a link.
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = path.canonicalize()?;
        Ok(Self::Disk { top: path.as_path().into(), path })
    }

    /// The same node, as the top of a submission.
    pub fn fenced(self) -> Self {
        match self {
            Self::Disk { path, .. } => Self::Disk { top: path.as_path().into(), path },
            other => other,
        }
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Self::Disk { path, .. } => path.symlink_metadata().is_ok_and(|about| about.is_dir()),
            other => matches!(other, Self::ZipFolder(_)),
        }
    }

    /// Fails for a link that leads out, and for anything else that can't be looked at.
    pub fn reach(&self) -> io::Result<()> {
        match self {
            Self::Refused(reason) => Err(io::Error::other(*reason)),
            Self::Disk { path, top } if path.symlink_metadata()?.is_symlink() => {
                // A broken link gets the same words, so they don't tell whether its target exists.
                let inside = path.canonicalize().is_ok_and(|real| real.starts_with(top));
                inside.then_some(()).ok_or(io::Error::other("it is a link that leads out"))
            }
            _ => Ok(()),
        }
    }

    /// What a folder holds, in the order of the names.
    pub fn children(&self) -> io::Result<Vec<(String, Node)>> {
        let mut children = Vec::new();
        match self {
            Self::Disk { path, top } => {
                for entry in fs::read_dir(path)? {
                    let entry = entry?;
                    let node = Self::Disk { path: entry.path(), top: Rc::clone(top) };
                    children.push((entry.file_name().to_string_lossy().into_owned(), node));
                }
            }
            Self::ZipFolder(inside) => {
                let mut folders = BTreeMap::<_, Vec<_>>::new();
                for (path, node) in inside.iter().filter(|(path, _)| !path.is_empty()) {
                    match path.split_once('/') {
                        Some((folder, rest)) => {
                            folders.entry(folder).or_default().push((rest.into(), node.clone()));
                        }
                        None => children.push((path.clone(), node.clone())),
                    }
                }
                children.extend(folders.into_iter().map(|(name, inside)| match name {
                    ".." => {
                        ("(..)".into(), Self::Refused("it is a path that leads out of the zip"))
                    }
                    name => (name.into(), Self::ZipFolder(inside)),
                }));
            }
            _ => return Err(io::ErrorKind::NotADirectory.into()),
        }
        children.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(children)
    }

    /// A file's bytes, unless there are more than `most_bytes`.
    pub fn read(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        let read = |stated_bytes: u64, file: &mut dyn Read| {
            let mut bytes = Vec::new();
            // A zip can state a false size.
            if stated_bytes > most_bytes
                || file.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes
            {
                let message = format!("it is larger than {} MiB", most_bytes >> 20);
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
            }
            Ok(bytes)
        };
        match self {
            Self::ZipFile(archive, index) => {
                let mut archive = archive.borrow_mut();
                let mut file = archive.by_index(*index)?;
                read(file.size(), &mut file)
            }
            _ => self.on_disk().and_then(|mut file| read(file.metadata()?.len(), &mut file)),
        }
    }

    fn on_disk(&self) -> io::Result<File> {
        self.reach()?;
        match self {
            // Opening a pipe would wait for ever.
            Self::Disk { path, .. } if fs::metadata(path)?.is_file() => File::open(path),
            _ => Err(io::Error::other("it is not a plain file")),
        }
    }

    /// Opens a zip as a folder. One that is inside another has to be unpacked into memory, which
    /// may take `most_bytes`. Returns how many it took.
    pub fn unzip(&self, most_bytes: u64) -> io::Result<(Node, u64)> {
        let (reader, taken_bytes): (Box<dyn Seekable>, _) = match self {
            Self::ZipFile(..) => {
                let bytes = self.read(most_bytes)?;
                let length = bytes.len() as u64;
                (Box::new(Cursor::new(bytes)), length)
            }
            _ => (Box::new(BufReader::new(self.on_disk()?)), 0),
        };
        let archive = Rc::new(RefCell::new(ZipArchive::new(reader)?));
        let listing = archive.borrow();
        if listing.len() > MOST_ZIP_ENTRIES {
            return Err(io::Error::other(format!("it has more than {MOST_ZIP_ENTRIES} entries")));
        }
        let mut inside = Vec::new();
        for index in 0..listing.len() {
            let entry = listing.by_index_data(index)?;
            let node = match entry.is_symlink() {
                true => Self::Refused("it is a link, and links in a zip are not followed"),
                false => Self::ZipFile(Rc::clone(&archive), index),
            };
            inside.push((plain_path(&entry.name()?), node));
        }
        Ok((Self::ZipFolder(inside), taken_bytes))
    }
}

/// Some Windows programs write `\`, and others start with `/` or `./`. A folder still ends in `/`.
fn plain_path(path: &str) -> String {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let is_folder = path.ends_with(['/', '\\']) && !parts.is_empty();
    parts.join("/") + if is_folder { "/" } else { "" }
}
