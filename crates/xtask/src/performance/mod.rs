//! Measures everything on the performance pages in one run, and rewrites their figures, their
//! charts and the README's headline.

mod commands;
mod data;
mod findings;
mod jobs;
mod machine;
mod repeat;
mod tables;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};
use sparklist_bench::logons::Access;
use sparklist_bench::{Row, Workload, chart};
use sparklist_io::files;

use crate::markdown;
use data::Data;
use findings::Findings;
use jobs::Scale;
use repeat::Agreement;

const PAGES: [&str; 3] = ["README.md", "docs/performance.md", "docs/measurements.md"];

#[derive(clap::Args)]
pub struct Args {
    /// Measure nothing, and draw the last run again
    #[arg(long)]
    redraw: bool,
    /// Try it out at small sizes, and write to target/report/quick in place of docs
    #[arg(long)]
    quick: bool,
    /// The time to spend, unless the first round takes longer [default: 500, or 60 with --quick]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// Make no more than this many rounds; an interval needs 6
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Measure this binary, in place of building one; it needs the hecs feature
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub fn run(root: &Path, args: &Args) -> anyhow::Result<()> {
    // This program is target/PROFILE/sparklist-xtask.
    let this = std::env::current_exe()?;
    let target = this.ancestors().nth(2).context("can't find the target folder")?;
    let kept = target.join("report").join(if args.quick { "quick" } else { "full" });
    let [latest, previous] = ["latest.json", "previous.json"].map(|name| kept.join(name));

    if !args.redraw {
        let sparklist = match &args.binary {
            Some(binary) => std::path::absolute(binary)?,
            None => build(root, target)?,
        };
        let (scale, seconds) = if args.quick { (Scale::QUICK, 60) } else { (Scale::FULL, 500) };
        let time = Duration::from_secs(args.seconds.unwrap_or(seconds).into());
        let data = Data::measure(&sparklist, scale, args.runs.into(), time)?;
        if latest.exists() {
            fs::rename(&latest, &previous).context("can't keep the previous run")?;
        }
        files::replace(&latest, serde_json::to_string(&data)?)?;
    }

    let data = Data::load(&latest)?;
    // A run that an older version kept may not be readable, or may have measured other things.
    let agreement = Data::load(&previous).and_then(|before| Agreement::of(&before, &data)).ok();
    let out = if args.quick { &kept } else { root };
    for (name, text) in pages(root, &data, agreement.as_ref())?.into_iter().chain(charts(&data)) {
        files::replace(&out.join(name), text)?;
    }
    println!("{}\n{}", tables::targets(&data), repeat::summary(agreement.as_ref()));
    agreement.iter().flat_map(|it| &it.differences).for_each(|line| println!("  {line}"));
    eprintln!("Wrote {}", out.join(PAGES[1]).display());
    Ok(())
}

/// Each page's name, and its text with every block filled in.
fn pages(
    root: &Path,
    data: &Data,
    agreement: Option<&Agreement>,
) -> anyhow::Result<Vec<(String, String)>> {
    let mut blocks = BTreeMap::from([("repeat", repeat::summary(agreement))]);
    blocks.extend(Findings::of(data)?.blocks);
    blocks.extend(tables::all(data)?);
    let mut unused: Vec<_> = blocks.keys().copied().collect();
    let mut pages = Vec::new();
    for name in PAGES {
        let old =
            files::read_text(&root.join(name)).with_context(|| format!("can't read {name}"))?;
        let new = markdown::filled(&old, |block| {
            unused.retain(|name| *name != block.comment);
            Ok(blocks.get(block.comment).cloned())
        })?;
        pages.push((name.to_owned(), new));
    }
    ensure!(unused.is_empty(), "no page has a <!-- {} --> block", unused[0]);
    Ok(pages)
}

fn charts(data: &Data) -> [(String, String); 5] {
    let is_ours = |row: &&Row| sparklist_storage::ALL.iter().any(|it| it.name == row.job.storage);
    let logons = |access| data.rows.iter().filter(move |row| row.job.access == Some(access));
    [
        ("churn", chart::of_rows(data.of(Workload::Churn).filter(is_ours))),
        ("finale", chart::of_rows(data.of(Workload::Finale))),
        ("sweep", chart::of_rows(logons(Access::Sweep))),
        ("search", chart::of_rows(logons(Access::Search))),
        ("lru", chart::of_rows(data.of(Workload::Lru))),
    ]
    .map(|(name, svg)| (format!("docs/images/performance-{name}.svg"), svg))
}

fn build(root: &Path, target: &Path) -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "-p", "sparklist", "--features", "hecs", "--target-dir"]);
    let status = cargo.arg(target).current_dir(root).status().context("can't start cargo")?;
    ensure!(status.success(), "can't build sparklist");
    Ok(target.join("release").join(format!("sparklist{}", std::env::consts::EXE_SUFFIX)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_has_its_place_with_few_rounds_or_many() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for (rounds, claim) in
            [(1, "is not clearly faster or slower"), (9, "is 4.00× (4.00–4.00) as fast")]
        {
            let data = Data::made_up(rounds, |job| if job.storage == "list" { 8.0 } else { 2.0 });
            let pages = pages(&root, &data, None).unwrap();
            assert!(
                pages[0].1.contains(&format!("With 1,000,000 particles, a `Vec` {claim}")),
                "{}",
                pages[0].1
            );
            for (name, text) in pages.iter().chain(&charts(&data)) {
                assert!(!text.contains("NaN") && !text.contains("inf,"), "{name}");
            }
        }
    }
}
