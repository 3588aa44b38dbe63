//! Where grading builds. It is never a checkout: the one around the current folder may be a
//! student's, with their manifests, cargo configuration, choice of toolchain and `target/`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use sparklist_course::{Checker, Checkout, files};

const MANIFEST: &str = include_str!("../../workbench.toml");

/// The folder's place in the user's cache, where it saves the next run a few seconds.
pub fn in_cache() -> Result<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = named.or_else(|| Some(env::home_dir()?.join(".cache")));
    let cache = cache.context("there is no home folder to build in; set XDG_CACHE_HOME")?;
    Ok(under(&cache))
}

pub fn under(cache: &Path) -> PathBuf {
    cache.join("sparklist").join(env!("CARGO_PKG_VERSION"))
}

/// Sets the folder up, and returns a checker that builds there.
pub fn checker(root: &Path) -> Result<Checker> {
    let manifest = root.join("Cargo.toml");
    if files::read_text(&manifest).ok().as_deref() != Some(MANIFEST) {
        files::replace(&root.join("src").join("lib.rs"), "")?;
        files::replace(&manifest, MANIFEST)?;
        // Prefer the versions that are on disk. If some aren't, the build will fetch them.
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        _ = cargo.args(["generate-lockfile", "--offline"]).current_dir(root).output();
    }
    Checker::new(&Checkout::at(root))
}
