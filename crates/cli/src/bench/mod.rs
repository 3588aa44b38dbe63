//! `sparklist bench`: runs what the arguments ask for, and prints it.

mod args;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use sparklist_bench::{Runner, Workload, table, targets};
use sparklist_io::BadInput;

use crate::exit::say;
pub use args::Args;

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout();
    if let Some(job) = &args.job {
        writeln!(out, "{}", serde_json::to_string(&job.measure()?)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let plan = args.plan().map_err(BadInput)?;
    plan.notes.iter().for_each(|note| say(format_args!("note: {note}")));
    if cfg!(debug_assertions) {
        say("note: this is a debug build, so its times mean little; build with --release");
    }

    let sparklist = std::env::current_exe().context("can't find this program, to run it again")?;
    let mut all = Vec::new();
    Runner::new(sparklist).run(&plan.jobs, plan.runs, |rows| {
        if args.json {
            for row in &rows {
                writeln!(out, "{}", serde_json::to_string(row)?)?;
            }
        } else {
            writeln!(out, "{}\n{}", rows[0].job.heat(), table::of_heat(&rows))?;
        }
        all.extend(rows);
        Ok(())
    })?;

    if args.targets {
        write!(out, "{}", targets::table(&targets::check(&all, &targets::SIZES)))?;
    } else if !args.json {
        writeln!(out, "{}", table::KEY)?;
        if all.iter().any(|row| row.job.workload == Workload::Logons) {
            writeln!(out, "{}", table::LOGONS_KEY)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
