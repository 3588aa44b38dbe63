//! `sparklist bench`: runs what the arguments ask for, and prints it.

mod args;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use sparklist_bench::{Row, chart, heats, table, targets};
use sparklist_io::{BadInput, WholeFile, files};

use crate::exit::say;
pub use args::Args;

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if let Some(job) = &args.job {
        sparklist_bench::serve(job)?;
        return Ok(ExitCode::SUCCESS);
    }
    let plan = args.plan().map_err(BadInput)?;
    if let Some(path) = &args.chart {
        // Say so now, and not after minutes of measuring.
        WholeFile::create(path).with_context(|| format!("can't write {}", path.display()))?;
    }
    plan.notes.iter().for_each(|note| say(format_args!("note: {note}")));
    if cfg!(debug_assertions) {
        say("note: this is a debug build, so its times mean little; build with --release");
    }

    let sparklist = std::env::current_exe().context("can't find this program, to run it again")?;
    let rows = sparklist_bench::run(&sparklist, &plan.jobs, plan.budget)?;
    // If one of the two fails, the other still has the results.
    let drawn = args.chart.as_ref().map(|path| files::replace(path, chart::of_rows(&rows)));
    print(&mut io::stdout().lock(), args, &rows)?;
    drawn.transpose()?;
    Ok(ExitCode::SUCCESS)
}

fn print(out: &mut impl Write, args: &Args, rows: &[Row]) -> anyhow::Result<()> {
    if args.json {
        return rows
            .iter()
            .try_for_each(|row| Ok(writeln!(out, "{}", serde_json::to_string(row)?)?));
    }
    heats(rows).try_for_each(|heat| writeln!(out, "{}", table::of_heat(heat)))?;
    writeln!(out, "{}", table::KEY)?;
    let workloads = rows.chunk_by(|a, b| a.job.workload == b.job.workload);
    for key in workloads.filter_map(|rows| table::key_of(rows[0].job.workload)) {
        writeln!(out, "{key}")?;
    }
    if args.targets {
        write!(out, "\n{}", targets::table(&targets::check(rows, &targets::SIZES)))?;
    }
    Ok(())
}
