//! `cargo course play`: the real show, in the real window, on the learner's storage.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Context;
use sparklist_render::record;
use sparklist_render::window::{self, Options, WindowError};
use sparklist_sim::{Scene, Show, StorageKind};

use crate::NewStorage;
use crate::runner::{self, say};
use crate::yours::{Length, Yours};

/// Well within the limits on memory and on time, so that only a mistake reaches those.
const PARTICLE_LIMIT: usize = 500_000;

/// A [`StorageKind`] holds a plain function, which can't capture this.
static NEW_STORAGE: OnceLock<NewStorage> = OnceLock::new();

const YOURS: StorageKind =
    StorageKind { name: "yours", new: || Yours::boxed(*NEW_STORAGE.wait(), Length::Counted) };

/// Runs the show until its window is closed. The program's arguments are the scene's name, and the
/// file to record to if there is no display.
pub fn show(new: NewStorage) {
    NEW_STORAGE.get_or_init(|| new);
    runner::report(|| {
        let mut arguments = std::env::args_os().skip(1);
        let name = arguments.next().context("no scene was named")?.to_string_lossy().into_owned();
        let out = PathBuf::from(arguments.next().context("no file was named")?);
        let scene = Scene::built_in(&name)?;
        let seed = RandomState::new().hash_one(()) % 1_000_000;
        let notice = Some("Press l to see your own list or pool".to_owned());
        let options = Options {
            name,
            notice,
            particle_limit: PARTICLE_LIMIT,
            ..Options::new(scene.clone(), seed, vec![YOURS])
        };
        match window::open(options) {
            Err(WindowError::NoDisplay(_)) => {
                record::instead_of_a_window(Show::new(scene, seed, (YOURS.new)()), &out, &|| {})?;
                say("There is no display for a window, so the show was recorded instead:");
                say(out.display().to_string());
            }
            // A window that fails once it is open has been taken away, which is a way to close it.
            Ok(()) | Err(WindowError::Broken(_)) => {}
        }
        Ok(())
    });
}
