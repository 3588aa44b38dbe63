//! What the learner has done, kept by exercise name in one file.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::{BadInput, Checkout, files};

const FILE: &str = ".course-progress.json";
const VERSION: u64 = 1;

/// Names that this release doesn't know are kept, so nothing is lost between releases.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    /// The exercise last worked on.
    #[serde(default)]
    pub current: Option<String>,
    /// The exercises that passed when last checked.
    #[serde(default)]
    pub done: BTreeSet<String>,
    /// How many hints have been shown for each exercise.
    #[serde(default)]
    pub hints: BTreeMap<String, usize>,
}

impl Progress {
    /// Reads the file. Nothing is written unless it is damaged, and then only if that is possible,
    /// so this works in a read-only clone. Also returns a notice if it was damaged.
    pub fn load(checkout: &Checkout) -> Result<(Self, Option<String>)> {
        Ok(match Self::read(checkout)? {
            Some(progress) => (progress, None),
            None => Self::update(checkout, |_| {}).unwrap_or_else(|error| {
                (Self::fresh(), Some(format!("{FILE} is damaged, and was ignored: {error:#}")))
            }),
        })
    }

    /// Reads the file, applies `change` and writes it back, all under a lock, since a watcher and
    /// a command may run at once. Also returns a notice if the file was found damaged.
    pub fn update(
        checkout: &Checkout,
        change: impl FnOnce(&mut Self),
    ) -> Result<(Self, Option<String>)> {
        let _lock = lock(checkout).context("can't lock the progress file")?;
        let (before, notice) = match Self::read(checkout)? {
            Some(progress) => (progress, None),
            None => (Self::fresh(), Some(keep_damaged(checkout)?)),
        };
        let mut after = before.clone();
        change(&mut after);
        if after != before || notice.is_some() {
            let text = serde_json::to_string_pretty(&after)? + "\n";
            files::replace(&checkout.root().join(FILE), &text)?;
        }
        Ok((after, notice))
    }

    fn fresh() -> Self {
        Self { version: VERSION, ..Self::default() }
    }

    /// `None` if the file is damaged.
    fn read(checkout: &Checkout) -> Result<Option<Self>> {
        let text = match files::read_text(&checkout.root().join(FILE)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Some(Self::fresh()));
            }
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => String::new(),
            text => text.with_context(|| format!("can't read {FILE}"))?,
        };
        let json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
            let message = format!(
                "{FILE} has format {version}, from a later sparklist; update, or use `cargo course`"
            );
            return Err(BadInput(message).into());
        }
        Ok(serde_json::from_value(json).ok())
    }
}

/// Backs the file up, and returns what to tell the learner.
fn keep_damaged(checkout: &Checkout) -> Result<String> {
    let kept = checkout.back_up(FILE, "progress", "json")?;
    Ok(format!(
        "{FILE} was damaged, and is kept as {kept}. Your exercises are untouched: \
         `cargo course check --all` finds the ones that you have done."
    ))
}

fn lock(checkout: &Checkout) -> io::Result<fs::File> {
    fs::create_dir_all(checkout.cache())?;
    let file = fs::File::create(checkout.cache().join("progress.lock"))?;
    // Some network and shared folders have no locks. The file is still written whole.
    _ = file.lock();
    Ok(file)
}
