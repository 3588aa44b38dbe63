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
mod survey;

use sparklist_sim::Show;

pub use survey::Survey;

use crate::area::Area;
use crate::font::Font;
use crate::letterbox::Letterbox;
use crate::pen::Pen;
use crate::{Camera, Frame, Renderer};
use chart::Chart;
use map::Map;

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
    font: Font,
    large_font: Font,
    saved: Frame,
}

impl XRay {
    /// An x-ray with no history yet.
    pub fn new(storage: &'static str) -> Self {
        let (survey, chart, map, font, large_font, saved) = Default::default();
        Self { storage, survey, chart, map, font, large_font, saved }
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
        let letterbox = Letterbox::new(&show.scene().stage, Area { corner: [0, 0], size });
        self.draw(&mut frame, picture.width, letterbox, show, camera, Vec::new());
        self.saved = frame;
        &self.saved
    }

    /// How much of a window's width is left for the show.
    pub(crate) fn room_for_show(window_width: usize) -> usize {
        window_width - window_width * PANEL_SHARE / 100
    }

    /// Draws the links over the picture, with no label on anything that is `taken`, and the panel
    /// from `panel_left` to the frame's edge.
    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        panel_left: usize,
        picture: Letterbox,
        show: &Show,
        camera: Camera,
        taken: Vec<Area>,
    ) {
        self.observe(show);
        let panel =
            Area { corner: [panel_left, 0], size: [frame.width - panel_left, frame.height] };
        self.font.set_height(panel::font_height(panel));
        self.large_font.set_height(2 * self.font.height);
        let pen = &mut Pen { frame, font: &self.font, area: picture.area };
        links::draw(pen, picture, &self.survey, show, camera, taken);
        self.draw_panel(frame, panel);
    }
}

#[cfg(test)]
mod tests {
    use sparklist_sim::Scene;

    use crate::app::{App, Input, View};
    use crate::contrast::contrast;
    use crate::pen::tests::{Written, written};

    fn text_on_screen(scene: &str, step: u64, size: [usize; 2]) -> Vec<Written> {
        let storages = sparklist_storage::ALL.to_vec();
        let mut app = App::new(scene, Scene::built_in(scene).unwrap(), 0, storages);
        app.handle(Input::Resize(size));
        app.start_at(step);
        app.set_view(View::XRay);
        written();
        app.screen();
        written()
    }

    #[test]
    fn a_short_list_is_named_from_its_sentinel_on_in_large_clear_text() {
        let text = text_on_screen("lab", 120, [1920, 1080]);
        for name in ["sentinel", "R0", "R1", "R2", "R3", "R4"] {
            assert!(text.iter().any(|word| word.text == name), "{name}");
        }
        for word in text {
            assert!(40 * word.area.size[1] >= 1080, "{word:?}");
            assert!(contrast(word.ink, word.paper) >= 4.5, "{word:?}");
        }
    }

    #[test]
    fn no_label_covers_the_status_or_a_slider() {
        for size in [[800, 600], [1000, 400], [1280, 720], [1920, 1080]] {
            for step in [1, 2, 40, 300] {
                let text = text_on_screen("emitter", step, size);
                for (place, word) in text.iter().enumerate() {
                    // A slider's track is to the right of its label, and somewhat longer.
                    let mut area = word.area;
                    if ["birth", "death", "lifetime"].iter().any(|it| word.text.starts_with(it)) {
                        area.size[0] = area.size[0] * 5 / 2;
                    }
                    let covered = text[..place].iter().find(|other| other.area.overlaps(area));
                    assert!(covered.is_none(), "{word:?} and {covered:?} at {size:?}");
                }
            }
        }
    }
}
