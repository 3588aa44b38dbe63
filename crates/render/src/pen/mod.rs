//! Text and smooth shapes on a frame, for everything that is drawn over the show.

mod shapes;

use crate::Frame;
use crate::area::{Area, Point};
use crate::contrast::BLACK;
use crate::font::Font;
use crate::pixel;

/// Draws in one font, and never outside one area of a frame.
pub(crate) struct Pen<'a> {
    pub frame: &'a mut Frame,
    pub font: &'a Font,
    pub area: Area,
}

impl<'a> Pen<'a> {
    /// A pen for the whole frame.
    pub(crate) fn new(frame: &'a mut Frame, font: &'a Font) -> Self {
        Self { area: Area { corner: [0, 0], size: [frame.width, frame.height] }, frame, font }
    }

    /// A pen for part of the frame.
    pub(crate) fn within(&mut self, area: Area) -> Pen<'_> {
        Pen { frame: self.frame, font: self.font, area }
    }

    /// So many lines of text, in pixels. Measuring in these makes a drawing scale with its font.
    pub(crate) fn lines(&self, count: f32) -> f32 {
        count * self.font.height as f32
    }

    /// The width and height of a line of text.
    pub(crate) fn measure(&self, text: &str) -> [usize; 2] {
        [text.chars().count() * self.font.width, self.font.height]
    }

    pub(crate) fn fill(&mut self, area: Area, colour: u32) {
        let [corner, end] = [area.at([0.0; 2]), area.at([1.0; 2])].map(|at| self.area.nearest(at));
        let size = [0, 1].map(|axis| (end[axis] - corner[axis]) as usize);
        self.frame.fill(corner.map(|at| at as usize), size, colour);
    }

    /// Writes as much of one line as fits in `area`, from its top left corner.
    pub(crate) fn write(&mut self, area: Area, text: &str, colour: u32) {
        let (font, [left, top]) = (self.font, area.corner);
        #[cfg(test)]
        tests::note(self, area, text, colour);
        for (place, letter) in text.chars().take(area.size[0] / font.width).enumerate() {
            for (y, row) in (top..).zip(font.glyph(letter).chunks(font.width)) {
                for (x, &ink) in (left + place * font.width..).zip(row).filter(|(_, ink)| **ink > 0)
                {
                    self.plot([x, y], colour, u32::from(ink) + u32::from(ink >> 7));
                }
            }
        }
    }

    /// Writes one line around a point. Returns where it is.
    pub(crate) fn write_around(&mut self, centre: Point, text: &str, colour: u32) -> Area {
        let area = Area::around(centre, self.measure(text), self.area);
        self.write(area, text, colour);
        area
    }

    /// Writes a name on black beside a point, on a side where it covers nothing that is `taken`.
    /// If there is none, it is left out.
    pub(crate) fn label(&mut self, point: Point, name: &str, colour: u32, taken: &mut Vec<Area>) {
        let [width, height] = self.measure(name);
        let size = [width + self.font.width / 2, height];
        let reach = size.map(|side| side as f32 / 2.0 + self.lines(0.5));
        let sides = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
        let mut places = sides.into_iter().map(|side: [i8; 2]| {
            let centre = [0, 1].map(|axis| point[axis] + f32::from(side[axis]) * reach[axis]);
            Area::around(centre, size, self.area)
        });
        let is_free =
            |area: &Area| !area.contains(point) && !taken.iter().any(|it| it.overlaps(*area));
        if let Some(area) = places.find(is_free) {
            self.fill(area, BLACK);
            self.write_around(area.centre(), name, colour);
            taken.push(area);
        }
    }

    /// Mixes `colour` into one pixel. `level` is its opacity.
    #[inline]
    fn plot(&mut self, [x, y]: [usize; 2], colour: u32, level: u32) {
        let (corner, end) = (self.area.corner, self.area.end());
        if (corner[0]..end[0].min(self.frame.width)).contains(&x)
            && (corner[1]..end[1].min(self.frame.height)).contains(&y)
        {
            let pixel = &mut self.frame.row_mut(y)[x];
            *pixel = pixel::mix(*pixel, colour, level);
        }
    }
}

/// Lets tests read back what has been written.
#[cfg(test)]
pub(crate) mod tests {
    use std::cell::RefCell;

    use super::{Area, Pen};

    #[derive(Clone, Debug)]
    pub(crate) struct Written {
        pub text: String,
        pub area: Area,
        pub ink: u32,
        /// The colour that was under its middle.
        pub paper: u32,
    }

    thread_local!(static WRITTEN: RefCell<Vec<Written>> = RefCell::default());

    pub(super) fn note(pen: &Pen, area: Area, text: &str, ink: u32) {
        let text: String = text.chars().take(area.size[0] / pen.font.width).collect();
        let area = Area { size: pen.measure(&text), ..area };
        let [x, y] = area.centre().map(|at| at as usize);
        let paper = pen.frame.pixels.get(y * pen.frame.width + x).copied().unwrap_or(0);
        WRITTEN.with_borrow_mut(|written| written.push(Written { text, area, ink, paper }));
    }

    /// Everything that this thread has written since the last call.
    pub(crate) fn written() -> Vec<Written> {
        WRITTEN.take()
    }
}
