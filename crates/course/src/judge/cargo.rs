//! Builds with cargo, for what needs libraries from crates.io.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, Message};

use super::{Child, Output};
use crate::Checkout;
use crate::text::excerpt;

/// The `cargo` that started the runner, or else the one on the path.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a `cargo build` on `crates/exercises`, and returns what it built.
pub fn cargo_build(
    checkout: &Checkout,
    mut cargo: Command,
    cancel: &dyn Fn() -> bool,
    progress: &mut dyn FnMut(&str),
) -> Result<Vec<Artifact>> {
    cargo.current_dir(checkout.root()).args(["--package=sparklist-exercises", "--color=never"]);
    cargo.arg("--message-format=json-render-diagnostics");
    let mut child = Child::spawn_tool(cargo)?;
    let (mut artifacts, mut errors) = (Vec::new(), String::new());
    loop {
        match child.next(cancel)? {
            Output::Line(line) => match serde_json::from_str(&line) {
                Ok(Message::CompilerArtifact(artifact)) => artifacts.push(artifact),
                Err(_) if line.starts_with("error") || !errors.is_empty() => errors += &line,
                Err(_) if line.starts_with("   ") => progress(line.trim_end()),
                _ => {}
            },
            Output::Running(_) => {}
            Output::Ended(status) if status.success() => return Ok(artifacts),
            Output::Ended(status) => bail!("cargo failed ({status}):\n{}", excerpt(&errors, 40)),
        }
    }
}

/// The file of the library called `name`, among what cargo built.
pub fn library(artifacts: &[Artifact], name: &str) -> Result<PathBuf> {
    let named = artifacts.iter().filter(|artifact| artifact.target.name == name);
    let mut paths = named.flat_map(|artifact| &artifact.filenames);
    let library = paths.find(|path| path.extension() == Some("rlib"));
    library.map(PathBuf::from).with_context(|| format!("cargo built no library named {name}"))
}
