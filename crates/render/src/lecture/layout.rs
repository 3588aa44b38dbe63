//! Shares out the screen. Everything is measured in lines of text, and so scales with the window.
//!
//! ```text
//! heading
//! sky    close-up | code
//! cells
//! explanation
//! keys
//! ```

use sparklist_sim::scene::Stage;

use crate::area::Area;
use crate::letterbox::Letterbox;

/// The screen is at least this many lines across and down.
const LINES: [usize; 2] = [40, 30];
/// The code's share of the width, in hundredths, unless its lines need less.
const CODE_SHARE: usize = 56;
/// What they need, in lines.
const CODE_WIDTH: usize = 28;

pub(crate) struct Layout {
    /// The height of a line of text, in pixels.
    pub line: usize,
    pub heading: Area,
    /// The room for the show and its close-up.
    pub sky: Area,
    pub picture: Letterbox,
    pub code: Area,
    pub cells: Area,
    pub explanation: Area,
    pub keys: Area,
}

impl Layout {
    pub(crate) fn new(size: [usize; 2], stage: &Stage) -> Self {
        let line = (size[0] / LINES[0]).min(size[1] / LINES[1]);
        let tenths = |tenths: usize| line * tenths / 10;
        let mut rest = Area { corner: [0, 0], size }.inset([tenths(4), tenths(1)]);

        let heading = rest.take(tenths(12));
        let mut code = rest.take(rest.size[1].saturating_sub(tenths(133)));
        let code_width = (code.size[0] * CODE_SHARE / 100).min(CODE_WIDTH * line);
        let sky = code.take_left(code.size[0].saturating_sub(code_width + tenths(4)));
        code.take_left(tenths(4));
        let mut picture = Letterbox::new(stage, sky);
        picture.area.corner = sky.corner;

        let (cells, explanation) = (rest.take(tenths(92)), rest.take(tenths(31)));
        Self { line, heading, sky, picture, code, cells, explanation, keys: rest }
    }
}
