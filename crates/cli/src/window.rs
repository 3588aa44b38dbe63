//! `sparklist`: the show in a window, or in a file where there is no display.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use anyhow::Context;
use sparklist_io::SaveWatcher;
use sparklist_render::record;
use sparklist_render::window::{self, Options, View, WindowError};
use sparklist_sim::Show;

use crate::exit::{self, say};
use crate::progress;
use crate::show_args::{self, ShowArgs};

/// How the window starts.
#[derive(clap::Args)]
pub struct Start {
    /// Start at this step, and not at the beginning
    #[arg(long, value_name = "STEP", allow_negative_numbers = true, value_parser = show_args::from())]
    from: Option<u64>,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// Start in the lecture view: the show with its storage and its code
    #[arg(long)]
    lecture: bool,
    /// Start with the x-ray: the links, and a map of memory
    #[arg(long, conflicts_with = "lecture")]
    xray: bool,
}

pub fn run(args: &ShowArgs, start: &Start) -> anyhow::Result<ExitCode> {
    window::leave_input_method();
    // Short enough to read off the overlay and type again.
    let fresh_seed = || RandomState::new().hash_one(()) % 1_000_000;
    // A step is only worth naming in a show that is the same each time.
    let seed = args.seed.or(start.from.map(|_| 0)).unwrap_or_else(fresh_seed);
    let args = ShowArgs { seed: Some(seed), ..args.clone() };

    let mut storages = sparklist_storage::ALL.to_vec();
    let chosen = storages.iter().position(|storage| storage.name == args.storage.name);
    storages.rotate_left(chosen.unwrap_or(0));

    let watcher = args.scene_file().map(SaveWatcher::new);
    let mut options = Options::new(args.scene_to_draw()?, seed, storages);
    options.name = args.scene_name();
    (options.from, options.paused) = (start.from.unwrap_or(0), start.paused);
    if start.lecture {
        show_args::check_lecture(&Show::new(options.scene.clone(), seed, (args.storage.new)()))?;
        options.view = View::Lecture;
    } else if start.xray {
        options.view = View::XRay;
    }
    if let Some(mut watcher) = watcher {
        let args = args.clone();
        let load = move || {
            args.scene_to_draw().map_err(|error| error.to_string()).inspect_err(|error| say(error))
        };
        options.reload = Box::new(move || watcher.was_saved().then(&load));
    }

    match window::open(options) {
        Err(WindowError::NoDisplay(cause)) => {
            say(format_args!("There is no display for a window ({cause})."));
            say(format_args!("Recording five seconds of the show instead, with seed {seed}, to:"));
            record_to_a_new_file(&args, start)
        }
        closed => Ok(closed.map(|()| ExitCode::SUCCESS)?),
    }
}

fn record_to_a_new_file(args: &ShowArgs, start: &Start) -> anyhow::Result<ExitCode> {
    let folder = tempfile::Builder::new().prefix("sparklist-").tempdir();
    let folder = folder.context("can't make a temporary folder for the recording")?;
    let out = folder.path().join("show.gif");
    let said = format!("{}\n", out.display());
    let bar = progress::bar(record::STEPS_WITHOUT_A_DISPLAY);
    let (mut show, from) = (args.show()?, start.from.unwrap_or(0));
    if start.lecture {
        let (name, scene, seed) = (args.scene_name(), show.scene().clone(), show.seed());
        let (storage, size, steps) = (args.storage, [960, 540], record::STEPS_WITHOUT_A_DISPLAY);
        let lecture = record::Lecture { name, scene, seed, storage, size, from, steps, moves: 0 };
        record::Recording::to(&out)?.run_lecture(lecture, &move || bar.inc(1))?;
    } else {
        (0..from).for_each(|_| show.step());
        record::instead_of_a_window(show, &out, &move || bar.inc(1))?;
    }
    _ = folder.keep();
    exit::print(said.as_bytes())
}
