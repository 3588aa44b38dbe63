//! `sparklist trace`: one pass, a move at a time.

mod browse;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;
use indicatif::ProgressIterator;
use sparklist_trace::{Detail, SEARCHED_STEPS, Trace};

use crate::exit::BadInput;
use crate::show_args::{self, ShowArgs};
use crate::{progress, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    show: ShowArgs,
    /// Which step to trace [default: the first in which a rocket bursts]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = show_args::steps())]
    steps: Option<u64>,
    /// Print only this move of the step
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "all")]
    #[arg(value_parser = show_args::whole(1, u32::MAX.into()))]
    r#move: Option<u64>,
    /// Print every move with its address, and fold no runs of like moves
    #[arg(long)]
    all: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut show = args.show.show()?;
    Trace::check(&show).map_err(BadInput::from)?;
    let step =
        args.steps.or_else(|| sparklist_trace::first_eventful_step(show.scene(), show.seed()));
    let step = step.with_context(|| {
        format!(
            "nothing bursts or fades in the first {SEARCHED_STEPS} steps; pick one with --steps"
        )
    })?;
    (1..step).progress_with(progress::bar(step)).for_each(|_| show.step());
    let trace = Trace::of_next_step(&mut show)?;

    let count = trace.moves().len() as u64;
    let detail = match args.r#move {
        Some(number) if number > count => {
            let cause = format!("there is no move {number}; the last of step {step} is {count}");
            return Err(BadInput::from(cause).into());
        }
        Some(number) => Detail::One(number as usize - 1),
        None if args.all => Detail::All,
        None if terminal::is_interactive() => return Ok(browse::browse(&trace)?.into()),
        None => Detail::Folded,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = sparklist_trace::print(&trace, detail, &mut out).and_then(|()| out.flush());
    printed.context("can't write the trace")?;
    Ok(ExitCode::SUCCESS)
}
