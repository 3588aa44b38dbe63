//! The options that say which show to run, and for how long.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sparklist_render::MAX_LECTURE_PARTICLES;
use sparklist_sim::scene::BuiltIn;
use sparklist_sim::{MAX_PARTICLES, Scene, Show, StorageKind};

use crate::exit::{BadInput, say};
use crate::scene_file;

/// About 46 hours of show.
const MAX_STEPS: u64 = 10_000_000;

#[derive(Clone, clap::Args)]
pub struct ShowArgs {
    /// A built-in scene (`sparklist scene` lists them), or a scene file
    #[arg(long, value_name = "NAME|FILE.toml", default_value = "festival")]
    pub scene: PathBuf,
    /// What holds the particles
    #[arg(long, default_value = "list", ignore_case = true, value_parser = storage())]
    pub storage: StorageKind,
    /// What the random numbers follow from [default: 0, or a fresh one in a window without --from]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    pub seed: Option<u64>,
    /// Scale the scene so that about N particles are alive, up to 20000000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, MAX_PARTICLES as u64))]
    pub particles: Option<u64>,
}

impl ShowArgs {
    /// The file that `--scene` names, unless it names a built-in scene, or nothing like a file.
    pub fn scene_file(&self) -> Option<&Path> {
        let path = self.scene.as_path();
        let is_bare_word = path.extension().is_none() && path.components().count() <= 1;
        let is_name =
            is_bare_word && (BuiltIn::named(&path.to_string_lossy()).is_ok() || !path.exists());
        (!is_name).then_some(path)
    }

    /// What a heading calls the scene.
    pub fn scene_name(&self) -> String {
        self.scene.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Loads the scene, and scales it.
    pub fn scene(&self) -> Result<Scene, BadInput> {
        let scene = match self.scene_file() {
            Some(path) => Scene::parse(&path.to_string_lossy(), &scene_file::read(path)?),
            None => Scene::built_in(&self.scene.to_string_lossy()),
        };
        let scene = match self.particles {
            Some(particles) => scene.and_then(|scene| scene.scaled_to(particles as usize)),
            None => scene,
        };
        let scene = scene.map_err(BadInput::from)?;
        if let Some(warning) = scene.warning() {
            say(format_args!("warning: {}: {warning}", self.scene.display()));
        }
        Ok(scene)
    }

    /// Like [`ShowArgs::scene`], for a command that draws it.
    pub fn scene_to_draw(&self) -> Result<Scene, BadInput> {
        let scene = self.scene()?;
        scene.check_drawing().map_err(BadInput::from)?;
        Ok(scene)
    }

    /// The show before its first step.
    pub fn show(&self) -> Result<Show, BadInput> {
        Ok(Show::new(self.scene()?, self.seed.unwrap_or(0), (self.storage.new)()))
    }
}

fn storage() -> impl TypedValueParser<Value = StorageKind> {
    let storages = sparklist_storage::ALL.iter();
    PossibleValuesParser::new(storages.clone().map(|storage| storage.name)).try_map(move |name| {
        let found = storages.clone().find(|storage| storage.name.eq_ignore_ascii_case(&name));
        found.copied().ok_or("no such storage")
    })
}

/// Refuses a show that the lecture view couldn't follow.
pub fn check_lecture(show: &Show) -> Result<(), BadInput> {
    sparklist_trace::Trace::check(show).map_err(BadInput::from)?;
    match show.scene().population().round() as usize {
        ..=MAX_LECTURE_PARTICLES => Ok(()),
        particles => Err(BadInput::from(format!(
            "the lecture view follows at most {MAX_LECTURE_PARTICLES} particles, and this show \
             has about {particles}; choose fewer with --particles"
        ))),
    }
}

/// Reads `--from`.
pub fn from() -> impl TypedValueParser<Value = u64> {
    whole(0, MAX_STEPS)
}

/// Reads `--steps`.
pub fn steps() -> impl TypedValueParser<Value = u64> {
    whole(1, MAX_STEPS)
}

/// Reads a whole number in a range.
pub fn whole(min: u64, max: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        let number =
            text.trim().replace('_', "").parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or(format!("expected a whole number from {min} to {max}"))
    }
}
