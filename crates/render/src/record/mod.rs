//! Saves a show as a PNG of its last frame, or as a GIF of all of it.

mod gif;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sparklist_io::WholeFile;
use sparklist_sim::{Show, unpack};

use self::gif::Gif;
use crate::xray::{XRay, picture};
use crate::{Frame, Renderer};

/// Why a picture wasn't saved. Any file that was already there is as it was.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// The name doesn't say which format to write.
    #[error("can't tell the format of {0:?}; end the name in .png or .gif")]
    UnknownFormat(PathBuf),
    /// The file can't be made, or writing it failed.
    #[error("can't write {0:?}: {1}")]
    Unwritable(PathBuf, io::Error),
}

/// A recording whose file has been checked, but whose work hasn't started.
pub struct Recording {
    path: PathBuf,
    file: WholeFile,
    is_gif: bool,
    xray: Option<XRay>,
}

impl Recording {
    /// Checks that `path` names a PNG or a GIF, and can be written.
    pub fn to(path: &Path) -> Result<Self, RecordError> {
        let has = |wanted| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
        let path = path.to_owned();
        if !has("png") && !has("gif") {
            return Err(RecordError::UnknownFormat(path));
        }
        match WholeFile::create(&path) {
            Ok(file) => Ok(Self { is_gif: has("gif"), path, file, xray: None }),
            Err(cause) => Err(RecordError::Unwritable(path, cause)),
        }
    }

    /// Saves the x-ray with the show. `storage` is the name to give the show's storage.
    pub fn with_xray(self, storage: &'static str) -> Self {
        Self { xray: Some(XRay::new(storage)), ..self }
    }

    /// Takes `steps` steps, calling `progress` after each, and saves the file.
    pub fn run(
        mut self,
        show: &mut Show,
        renderer: &mut Renderer,
        steps: u64,
        progress: &dyn Fn(),
    ) -> Result<(), RecordError> {
        let step = |show: &mut Show, renderer: &mut Renderer, xray: &mut Option<XRay>| {
            show.step();
            renderer.observe(show);
            xray.iter_mut().for_each(|xray| xray.observe(show));
            progress();
        };
        let written = if self.is_gif {
            let mut gif = Gif::new(&mut self.file);
            let frames = self::gif::timetable(steps).try_for_each(|(steps, delay)| {
                (0..steps).for_each(|_| step(show, renderer, &mut self.xray));
                gif.add(picture(renderer, self.xray.as_mut(), show), delay)
            });
            frames.and_then(|()| gif.finish())
        } else {
            (0..steps).for_each(|_| step(show, renderer, &mut self.xray));
            write_png(&mut self.file, picture(renderer, self.xray.as_mut(), show))
        };
        let saved = written.and_then(|()| self.file.replace());
        saved.map_err(|cause| RecordError::Unwritable(self.path, cause))
    }
}

/// How much of a show [`instead_of_a_window`] records: five seconds.
pub const STEPS_WITHOUT_A_DISPLAY: u64 = 300;

/// Records the start of a show to `path`, for a viewer who has no display.
pub fn instead_of_a_window(
    mut show: Show,
    path: &Path,
    progress: &dyn Fn(),
) -> Result<(), RecordError> {
    let mut renderer = Renderer::new(show.scene());
    Recording::to(path)?.run(&mut show, &mut renderer, STEPS_WITHOUT_A_DISPLAY, progress)
}

/// Saves a picture in `folder` as the first of `sparklist-1.png`, `sparklist-2.png` and so on that
/// isn't taken.
pub fn screenshot(picture: &Frame, folder: &Path) -> Result<PathBuf, RecordError> {
    let names = (1u64..).map(|number| folder.join(format!("sparklist-{number}.png")));
    let path = names.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    let save = || {
        let mut file = WholeFile::create(&path)?;
        write_png(&mut file, picture)?;
        file.add()
    };
    match save() {
        Ok(()) => Ok(path),
        Err(cause) => Err(RecordError::Unwritable(path, cause)),
    }
}

fn write_png(file: impl Write, picture: &Frame) -> io::Result<()> {
    let mut encoder = png::Encoder::new(file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = picture.pixels.iter().flat_map(|&pixel| unpack(pixel)).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}
