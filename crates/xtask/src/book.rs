//! `cargo book`: regenerates every diagram and picture in `docs/` from the code that it shows.

use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sparklist_course::Checkout;
use sparklist_io::files;

use crate::{blocks, generate, list, pictures};

/// The pages with generated blocks, apart from the lessons, which the course keeps.
const PAGES: [&str; 2] = ["docs/list.md", "docs/seeing.md"];

pub fn run(checkout: &Checkout, check: bool) -> Result<()> {
    for page in PAGES {
        refresh(page, check).context(page)?;
    }
    if !check {
        for command in pictures::commands() {
            eprintln!("sparklist {command}");
            sparklist(&command)?;
        }
        generate::run(checkout, &generate::Args { keep_exercises: true, ..Default::default() })?;
    }
    Ok(())
}

fn refresh(page: &str, only_check: bool) -> Result<()> {
    let old = fs::read_to_string(page)?.replace("\r\n", "\n");
    let new = blocks::refreshed(&old, |kind, arguments| match kind {
        "sparklist" => sparklist(arguments),
        "list" => list::diagram(arguments),
        "source" => blocks::source(arguments),
        _ => anyhow::bail!("`{kind}` is not a kind of block"),
    })?;
    if new != old {
        ensure!(!only_check, "a block is out of date; run `cargo book`");
        eprintln!("writing {page}");
        files::replace(page.as_ref(), &new)?;
    }
    Ok(())
}

/// Runs the real command, and returns what it prints.
fn sparklist(arguments: &str) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--package", "sparklist", "--"]).args(arguments.split(' '));
    let output = cargo.stderr(Stdio::inherit()).output().context("can't run cargo")?;
    ensure!(output.status.success(), "`sparklist {arguments}` failed");
    Ok(String::from_utf8(output.stdout)?)
}
