//! Saves a show as a PNG of its last frame, or as a GIF of all of it.

mod gif;
mod lecture;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sparklist_io::WholeFile;
use sparklist_sim::{Show, unpack};

use self::gif::Gif;
pub use self::lecture::Lecture;
use crate::xray::{XRay, picture};
use crate::{Frame, MAX_LECTURE_PARTICLES, Renderer};

/// Why a picture wasn't saved. Any file that was already there is as it was.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// The name doesn't say which format to write.
    #[error("can't tell the format of {0:?}; end the name in .png or .gif")]
    UnknownFormat(PathBuf),
    /// The file can't be made, or writing it failed.
    #[error("can't write {0:?}: {1}")]
    Unwritable(PathBuf, io::Error),
    /// The lecture view can't follow this show.
    #[error(
        "the lecture view needs a storage that can be traced, and at most {MAX_LECTURE_PARTICLES} particles"
    )]
    NoLecture,
}

/// A recording whose file has been checked, but whose work hasn't started.
pub struct Recording {
    path: PathBuf,
    file: WholeFile,
    is_gif: bool,
    xray: Option<XRay>,
    /// How many steps come before the first picture.
    skipped: u64,
}

/// What is being recorded.
trait Subject {
    /// Goes on by a step, or by a move.
    fn advance(&mut self);

    fn picture(&mut self) -> Result<&Frame, RecordError>;
}

struct Sky<'a> {
    show: &'a mut Show,
    renderer: &'a mut Renderer,
    xray: Option<XRay>,
}

impl Subject for Sky<'_> {
    fn advance(&mut self) {
        self.show.step();
        self.renderer.observe(self.show);
        self.xray.iter_mut().for_each(|xray| xray.observe(self.show));
    }

    fn picture(&mut self) -> Result<&Frame, RecordError> {
        Ok(picture(self.renderer, self.xray.as_mut(), self.show))
    }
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
            Ok(file) => Ok(Self { is_gif: has("gif"), path, file, xray: None, skipped: 0 }),
            Err(cause) => Err(RecordError::Unwritable(path, cause)),
        }
    }

    /// Saves the x-ray with the show. `storage` is the name to give the show's storage.
    pub fn with_xray(self, storage: &'static str) -> Self {
        Self { xray: Some(XRay::new(storage)), ..self }
    }

    /// Takes so many steps before it starts to record.
    pub fn after(self, steps: u64) -> Self {
        Self { skipped: steps, ..self }
    }

    /// Takes `steps` steps, calling `progress` after each, and saves the file.
    pub fn run(
        mut self,
        show: &mut Show,
        renderer: &mut Renderer,
        steps: u64,
        progress: &dyn Fn(),
    ) -> Result<(), RecordError> {
        // With no steps to show, a GIF is one still picture.
        let timetable = self::gif::timetable(steps).chain((steps == 0).then_some((0, 0)));
        let xray = self.xray.take();
        self.save(Sky { show, renderer, xray }, timetable, progress)
    }

    /// For each picture, `timetable` says how often to advance first, and how long a GIF shows it.
    fn save(
        mut self,
        mut subject: impl Subject,
        timetable: impl Iterator<Item = (u64, u16)>,
        progress: &dyn Fn(),
    ) -> Result<(), RecordError> {
        let unwritable = |cause| RecordError::Unwritable(self.path.clone(), cause);
        let advance = |subject: &mut dyn Subject, times: u64| {
            for _ in 0..times {
                subject.advance();
                progress();
            }
        };
        advance(&mut subject, self.skipped);
        if self.is_gif {
            let mut gif = Gif::new(&mut self.file);
            for (times, delay) in timetable {
                advance(&mut subject, times);
                gif.add(subject.picture()?, delay).map_err(unwritable)?;
            }
            gif.finish().map_err(unwritable)?;
        } else {
            timetable.for_each(|(times, _)| advance(&mut subject, times));
            write_png(&mut self.file, subject.picture()?).map_err(unwritable)?;
        }
        self.file.replace().map_err(unwritable)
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
