//! The files that exercises are read from: those built into the program, or those in a folder.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use sparklist_io::files;
use walkdir::WalkDir;

/// Where the built-in exercises come from, from the root of a checkout.
pub const CONTENT: &str = "crates/curriculum/content";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");

/// Texts by their relative path, which has `/` between its parts.
pub type Files = BTreeMap<String, String>;

pub fn built_in() -> Files {
    let (mut found, mut folders) = (Files::new(), vec![&BUILT_IN]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            found.extend(name_of(file.path()).map(|name| (name, files::decode(file.contents()))));
        }
    }
    found
}

pub fn in_folder(folder: &Path) -> Result<Files> {
    let mut found = Files::new();
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        // Its own message would repeat both the path and the cause.
        let entry = entry.map_err(|error| error.into_io_error().expect("no link is followed"))?;
        let name = name_of(entry.path().strip_prefix(folder)?);
        if let Some(name) = name.filter(|_| !entry.file_type().is_dir()) {
            let text = files::read_text(entry.path()).context(name.clone())?;
            found.insert(name, text);
        }
    }
    Ok(found)
}

/// `None` for what is no part of an exercise, such as an editor's hidden or backup file.
fn name_of(path: &Path) -> Option<String> {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let is_hidden = parts.iter().any(|part| part.starts_with('.'));
    let is_source = path.extension().is_some_and(|ending| ending == "rs" || ending == "toml");
    (is_source && !is_hidden).then(|| parts.join("/"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_is_built_in_is_what_is_in_the_folder() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
        assert!(super::built_in() == super::in_folder(&folder).unwrap());
    }
}
