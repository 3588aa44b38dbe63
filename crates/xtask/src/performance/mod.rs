//! Measures everything in docs/performance.md, and rewrites its tables and charts, and the
//! README's headline figures.

mod chart;
mod charts;
mod commands;
mod data;
mod findings;
mod machine;
mod parts;
mod tables;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use sparklist_io::files;

use crate::markdown;
use data::Data;
use parts::{Part, Scale};

#[derive(clap::Args)]
pub struct Args {
    /// The parts to measure; the others keep their last measurements [default: all]
    parts: Vec<Part>,
    /// Measure nothing, and draw the last measurements again
    #[arg(long, conflicts_with = "parts")]
    redraw: bool,
    /// Try it out at small sizes, and write to target/report/quick in place of docs
    #[arg(long)]
    quick: bool,
    /// Make no more than this many runs of anything
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Measure this binary, in place of building one; it needs the hecs feature
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub fn run(root: &Path, args: &Args) -> anyhow::Result<()> {
    // This program is target/PROFILE/sparklist-xtask.
    let this = std::env::current_exe()?;
    let target = this.ancestors().nth(2).context("can't find the target folder")?;
    let scale = if args.quick { Scale::QUICK } else { Scale::FULL };
    let kept = target.join("report").join(if args.quick { "quick" } else { "full" });
    let out = if args.quick { &kept } else { root };

    if !args.redraw {
        let sparklist = match &args.binary {
            Some(binary) => std::path::absolute(binary)?,
            None => build(root, target)?,
        };
        let parts = if args.parts.is_empty() { Part::value_variants() } else { &args.parts };
        for part in parts {
            let measured = part.measure(&sparklist, &scale, args.runs.into())?;
            files::replace(&part.file(&kept), serde_json::to_string_pretty(&measured)?)?;
        }
    }

    let data = Data::load(&kept, scale)?;
    let blocks = tables::all(&data)?;
    let fill = |name: &str| {
        let old =
            files::read_text(&root.join(name)).with_context(|| format!("can't read {name}"))?;
        let mut unused: Vec<&str> = blocks.iter().map(|(name, _)| *name).collect();
        let new = markdown::filled(&old, |block| {
            unused.retain(|name| *name != block.comment);
            Ok(blocks.iter().find(|(name, _)| *name == block.comment).map(|(_, body)| body.clone()))
        });
        anyhow::Ok((new?, unused))
    };
    let (performance, unused) = fill("docs/performance.md")?;
    ensure!(unused.is_empty(), "the page has no <!-- {} --> block", unused[0]);
    for (name, svg) in charts::all(&data)? {
        files::replace(&out.join(format!("docs/images/performance-{name}.svg")), svg)?;
    }
    files::replace(&out.join("docs/performance.md"), performance)?;
    files::replace(&out.join("README.md"), fill("README.md")?.0)?;
    print!("{}", tables::targets(&data));
    eprintln!("Wrote {}", out.join("docs/performance.md").display());
    Ok(())
}

fn build(root: &Path, target: &Path) -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "-p", "sparklist", "--features", "hecs", "--target-dir"]);
    let status = cargo.arg(target).current_dir(root).status().context("can't start cargo")?;
    ensure!(status.success(), "can't build sparklist");
    Ok(target.join("release").join(format!("sparklist{}", std::env::consts::EXE_SUFFIX)))
}
