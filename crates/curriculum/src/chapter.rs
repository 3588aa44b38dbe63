//! What is said of a chapter as a whole.

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::Files;

/// `chapter.toml`, in a chapter's folder. The file and each of its keys can be left out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Chapter {
    /// By default, the words of the folder's name.
    pub title: String,
    /// What a learner who has finished it now knows, a point to an entry.
    pub recap: Vec<String>,
}

impl Chapter {
    /// Reads the chapter in `folder`, which is `NUMBER-words`.
    pub fn read(folder: &str, files: &Files) -> Result<Self> {
        let text = files.get(&format!("{folder}/chapter.toml")).map_or("", String::as_str);
        let mut chapter: Self = toml::from_str(text).context("chapter.toml")?;
        if chapter.title.is_empty() {
            chapter.title = folder.split('-').skip(1).collect::<Vec<_>>().join(" ");
            if let Some(first) = chapter.title.get_mut(..1) {
                first.make_ascii_uppercase();
            }
        }
        Ok(chapter)
    }
}
