//! `sparklist`: the show in a window, or in a file where there is no display.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use anyhow::Context;
use sparklist_io::SaveWatcher;
use sparklist_render::record;
use sparklist_render::window::{self, Options, WindowError};

use crate::exit::{self, say};
use crate::progress;
use crate::show_args::ShowArgs;

pub fn run(args: &ShowArgs) -> anyhow::Result<ExitCode> {
    window::leave_input_method();
    // Short enough to read off the overlay and type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let args = ShowArgs { seed: Some(seed), ..args.clone() };

    let mut storages = sparklist_storage::ALL.to_vec();
    let chosen = storages.iter().position(|storage| storage.name == args.storage.name);
    storages.rotate_left(chosen.unwrap_or(0));

    let watcher = args.scene_file().map(SaveWatcher::new);
    let mut options = Options::new(args.scene()?, seed, storages);
    options.name = args.scene.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if let Some(mut watcher) = watcher {
        let args = args.clone();
        let load =
            move || args.scene().map_err(|error| error.to_string()).inspect_err(|error| say(error));
        options.reload = Box::new(move || watcher.was_saved().then(&load));
    }

    match window::open(options) {
        Err(WindowError::NoDisplay(cause)) => {
            say(format_args!("There is no display for a window ({cause})."));
            say(format_args!("Recording five seconds of the show instead, with seed {seed}, to:"));
            record_to_a_new_file(&args)
        }
        closed => Ok(closed.map(|()| ExitCode::SUCCESS)?),
    }
}

fn record_to_a_new_file(args: &ShowArgs) -> anyhow::Result<ExitCode> {
    let folder = tempfile::Builder::new().prefix("sparklist-").tempdir();
    let folder = folder.context("can't make a temporary folder for the recording")?;
    let out = folder.path().join("show.gif");
    let said = format!("{}\n", out.display());
    let bar = progress::bar(record::STEPS_WITHOUT_A_DISPLAY);
    record::instead_of_a_window(args.show()?, &out, &move || bar.inc(1))?;
    _ = folder.keep();
    exit::print(said.as_bytes())
}
