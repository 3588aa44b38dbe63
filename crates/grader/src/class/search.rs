//! Goes through one student's submission, within limits.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::io;

use anyhow::{Result, ensure};
use sparklist_course::files;

use super::names::{self, FileName, Kind};
use super::tree::Node;
use crate::code;

const MOST_ENTRIES: usize = 50_000;
const MOST_FOLDERS_DEEP: usize = 32;
const MOST_ZIPS_DEEP: usize = 3;
const MOST_FILE_BYTES: u64 = 1 << 20;
const MOST_SOURCE_BYTES: usize = 32 << 20;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;

/// Something that a student handed in.
pub struct Item {
    /// Its name in the download.
    pub shown: String,
    /// Its name without what the site added.
    pub name: String,
    pub node: Node,
}

/// Where a file is.
#[derive(Clone, Default)]
pub struct Place {
    /// The path, as the teacher and the student see it.
    pub shown: String,
    /// The names along it, with no version numbers. Versions of one file have the same.
    pub names: Vec<String>,
    /// The version numbers of the zips along it, and of the file.
    pub version: Vec<Vec<u32>>,
}

/// A file that may hold an answer.
pub struct Found {
    pub place: Place,
    pub name: FileName,
    /// `None` unless it is named as Rust source.
    pub text: Option<io::Result<String>>,
    public_items: OnceCell<BTreeSet<String>>,
}

impl Found {
    fn new(place: Place, name: FileName, text: Option<io::Result<String>>) -> Self {
        Self { place, name, text, public_items: OnceCell::new() }
    }

    /// Its text, if it is Rust source that could be read.
    pub fn source(&self) -> Option<&str> {
        self.text.as_ref()?.as_deref().ok()
    }

    /// Whether it defines a public function or type of this name. It is read once, for all exercises.
    pub fn defines(&self, item: &str) -> bool {
        let read = || code::public_items(self.source().unwrap_or_default());
        self.public_items
            .get_or_init(|| read().into_iter().map(String::from).collect())
            .contains(item)
    }
}

/// All that a submission holds.
#[derive(Default)]
pub struct Contents {
    pub files: Vec<Found>,
    /// Each place that might hold answers but can't be looked into, with the cause.
    pub closed: Vec<String>,
    entries: usize,
    source_bytes: usize,
    unpacked_bytes: u64,
}

impl Contents {
    /// Fails if the submission is beyond a limit.
    pub fn of(items: &[Item]) -> Result<Self> {
        let mut contents = Self::default();
        for Item { shown, name, node } in items {
            let place = Place { shown: shown.clone(), ..Place::default() };
            contents.visit(place, name, node)?;
        }
        Ok(contents)
    }

    /// `place` comes with the node's own `shown`, but with its parent's names and versions.
    fn visit(&mut self, mut place: Place, name: &str, node: &Node) -> Result<()> {
        self.entries += 1;
        ensure!(self.entries <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} files and folders");
        if node.is_folder() {
            place.names.push(name.to_lowercase());
            return self.descend(&place, node);
        }
        // A teacher may have sorted a site's files into folders, without renaming them.
        let name = FileName::new(names::upload(name, false).map_or(name, |upload| upload.file));
        place.names.push(name.stem.clone());
        place.version.push(name.version.clone());
        match (name.kind, node.reach()) {
            (Kind::Source, _) => {
                let bytes = node.read(MOST_FILE_BYTES);
                self.source_bytes += bytes.as_ref().map_or(MOST_FILE_BYTES as usize, Vec::len);
                let most = MOST_SOURCE_BYTES;
                ensure!(self.source_bytes <= most, "it has more than {} MiB of Rust", most >> 20);
                let text = Some(bytes.map(|bytes| files::decode(&bytes)));
                self.files.push(Found::new(place, name, text));
            }
            (_, Err(error)) => self.close(&place, error),
            (Kind::Other, _) => {}
            (Kind::Document, _) => self.files.push(Found::new(place, name, None)),
            (Kind::OtherArchive, _) => self.close(&place, "only zip archives are opened"),
            (Kind::Zip, _) => self.unzip(&place, node)?,
        }
        Ok(())
    }

    fn unzip(&mut self, place: &Place, node: &Node) -> Result<()> {
        let deep = place.version.len();
        ensure!(deep <= MOST_ZIPS_DEEP, "it has zips more than {MOST_ZIPS_DEEP} deep");
        let left_bytes = MOST_UNPACKED_BYTES - self.unpacked_bytes;
        match node.unzip(left_bytes) {
            Ok((folder, taken_bytes)) => {
                self.unpacked_bytes += taken_bytes;
                return self.descend(place, &folder);
            }
            Err(error) => {
                let (is_too_large, most) = (io::ErrorKind::FileTooLarge, MOST_UNPACKED_BYTES >> 20);
                ensure!(error.kind() != is_too_large, "its zips come to more than {most} MiB");
                // The failure may have come only after a great deal was unpacked.
                self.unpacked_bytes += left_bytes / 2;
                self.close(place, error);
            }
        }
        Ok(())
    }

    fn descend(&mut self, place: &Place, folder: &Node) -> Result<()> {
        let deep = place.names.len();
        ensure!(deep <= MOST_FOLDERS_DEEP, "it has folders more than {MOST_FOLDERS_DEEP} deep");
        let children = folder.children().inspect_err(|error| self.close(place, error));
        for (name, node) in children.unwrap_or_default() {
            if !names::is_hidden(&name) && !names::is_ignored_folder(&name) {
                let shown = format!("{}/{name}", place.shown);
                self.visit(Place { shown, ..place.clone() }, &name, &node)?;
            }
        }
        Ok(())
    }

    fn close(&mut self, place: &Place, cause: impl std::fmt::Display) {
        self.closed.push(format!("{} can't be opened: {cause}", place.shown));
    }
}
