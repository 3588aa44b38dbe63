//! The x-ray: the links between the particles, and beside them a map of where they really live.
//!
//! It only reads the storage, through the same [`Storage::for_each`] as the renderer, and nothing
//! here runs while it is off.
//!
//! [`Storage::for_each`]: sparklist_sim::Storage::for_each

mod atlas;
mod chart;
mod links;
mod map;
mod panel;
mod pen;
mod survey;

use sparklist_sim::Show;

pub use survey::Survey;

use crate::{Camera, Frame, Renderer};
use chart::Chart;
use map::Map;
use pen::Area;

/// The size of the panel in a saved picture. It is taller beside a taller stage.
const SAVED_PANEL: [usize; 2] = [480, 540];
/// The share of a window's width that the panel takes, in hundredths.
const PANEL_SHARE: usize = 42;

/// The picture to save: the show, with its x-ray if there is one.
pub(crate) fn picture<'a>(
    renderer: &'a mut Renderer,
    xray: Option<&'a mut XRay>,
    show: &Show,
) -> &'a Frame {
    let camera = renderer.camera();
    let picture = renderer.picture(show);
    xray.map_or(picture, |xray| xray.beside(picture, show, camera))
}

/// Draws the x-ray of one show, and remembers how its figure has changed.
pub struct XRay {
    /// The name of the storage that the show is in.
    pub storage: &'static str,
    survey: Survey,
    chart: Chart,
    map: Map,
    saved: Frame,
}

impl XRay {
    /// An x-ray with no history yet.
    pub fn new(storage: &'static str) -> Self {
        let (survey, chart, map, saved) = Default::default();
        Self { storage, survey, chart, map, saved }
    }

    /// Looks at the storage, and adds its figure to the chart. Drawing does this too.
    pub fn observe(&mut self, show: &Show) {
        self.survey.take(show.storage());
        self.chart.add(show.steps(), self.storage, self.survey.far_share());
    }

    /// The picture with the links on it, and the panel beside it.
    pub fn beside(&mut self, picture: &Frame, show: &Show, camera: Camera) -> &Frame {
        let size = [picture.width, picture.height];
        let mut frame = Frame::new(size[0] + SAVED_PANEL[0], size[1].max(SAVED_PANEL[1]));
        for y in 0..picture.height {
            frame.row_mut(y)[..picture.width].copy_from_slice(picture.row(y));
        }
        self.draw(&mut frame, picture.width, ([0, 0], size), show, camera);
        self.saved = frame;
        &self.saved
    }

    /// How much of a window's width is left for the show.
    pub(crate) fn room_for_show(window_width: usize) -> usize {
        window_width - window_width * PANEL_SHARE / 100
    }

    /// Draws the links over the picture, which is at `corner` and has been fitted to `size`, and
    /// the panel from `panel_left` to the frame's edge.
    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        panel_left: usize,
        (corner, size): ([usize; 2], [usize; 2]),
        show: &Show,
        camera: Camera,
    ) {
        self.observe(show);
        links::draw(frame, Area { corner, size }, &self.survey, &show.scene().stage, camera);
        let size = [frame.width - panel_left, frame.height];
        self.draw_panel(frame, Area { corner: [panel_left, 0], size });
    }
}
