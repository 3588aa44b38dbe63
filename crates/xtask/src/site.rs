//! `cargo xtask site`: builds the show for a browser, and then the book around it.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";
/// It has a folder of its own, so that it may be built with another compiler than the workspace.
const BUILD_FOLDER: &str = "target/web";
/// Git ignores this file. mdBook copies it into the book, also when it is serving.
const MODULE: &str = "docs/web/live/sparklist.wasm";

pub fn run() -> Result<()> {
    let has_mdbook = Command::new("mdbook").arg("--version").output().is_ok();
    ensure!(has_mdbook, "can't run mdbook; `cargo install --locked mdbook@0.5.2` installs it");

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["rustc", "--locked", "--package", "sparklist-web", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir", BUILD_FOLDER]);
    ensure!(
        cargo.status().context("can't run cargo")?.success(),
        "can't build the show for a browser; if the target is missing, run `rustup target add {TARGET}`"
    );
    let built = format!("{BUILD_FOLDER}/{TARGET}/web/sparklist_web.wasm");
    fs::copy(&built, MODULE).with_context(|| format!("can't copy {built} to {MODULE}"))?;

    ensure!(Command::new("mdbook").args(["build", "docs"]).status()?.success(), "mdbook failed");
    Ok(())
}
