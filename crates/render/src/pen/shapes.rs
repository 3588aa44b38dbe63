//! Lines, arrows and circles with smooth edges.

use sparklist_sim::{Particle, pack};

use super::Pen;
use crate::area::Point;
use crate::contrast::{BLACK, lightened};
use crate::pixel;

impl Pen<'_> {
    /// The width of a line that can be seen from as far as the text can be read.
    pub(crate) fn stroke(&self) -> f32 {
        self.lines(0.11).max(2.0)
    }

    /// A line one pixel wide. It is quick enough to draw by the thousand.
    pub(crate) fn hairline(&mut self, [from, to]: [Point; 2], colour: u32, opacity: f32) {
        // One step along the longer axis at a time, shared between two pixels on the other.
        let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let across = 1 - along;
        let slope = (to[across] - from[across]) / (to[along] - from[along]);
        let [low, high] = [from[along].min(to[along]), from[along].max(to[along])];
        for step in low.round() as usize..(high.round() as usize).min(self.area.end()[along]) {
            let middle = from[across] + (step as f32 + 0.5 - from[along]) * slope - 0.5;
            let (first, share) = (middle.floor(), middle - middle.floor());
            for (side, share) in [(first, 1.0 - share), (first + 1.0, share)] {
                if side >= 0.0 {
                    let at = if along == 0 { [step, side as usize] } else { [side as usize, step] };
                    self.plot(at, colour, pixel::level(opacity * share));
                }
            }
        }
    }

    /// Straight lines from each point to the next, with round ends.
    pub(crate) fn line(&mut self, points: &[Point], width: f32, colour: u32) {
        for pair in points.windows(2) {
            self.segment([pair[0], pair[1]], width / 2.0, colour);
        }
    }

    /// A line with a head at its last point.
    pub(crate) fn arrow(&mut self, points: &[Point], width: f32, colour: u32) {
        self.arrow_with_head(points, width, self.head(width), colour);
    }

    /// An arrow with a black edge, which shows against any sky.
    pub(crate) fn edged_arrow(&mut self, points: &[Point], width: f32, colour: u32) {
        self.arrow_with_head(points, 2.0 * width, self.head(width), BLACK);
        self.arrow(points, width, colour);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, colour: u32) {
        self.segment([centre; 2], radius, colour);
    }

    pub(crate) fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: u32) {
        let reach = radius + width;
        let columns = self.span(0, centre[0] - reach, centre[0] + reach);
        for y in self.span(1, centre[1] - reach, centre[1] + reach) {
            for x in columns.clone() {
                let away = length([x as f32 + 0.5 - centre[0], y as f32 + 0.5 - centre[1]]);
                self.plot([x, y], colour, pixel::level(width / 2.0 + 0.5 - (away - radius).abs()));
            }
        }
    }

    /// A particle as a disc that is large and light enough to see.
    pub(crate) fn dot(&mut self, centre: Point, particle: &Particle) {
        self.disc(centre, self.lines(0.2), BLACK);
        self.disc(centre, self.lines(0.16), lightened(pack(particle.colour()), BLACK));
    }

    /// The sign ∅, which the font lacks.
    pub(crate) fn nil(&mut self, [x, y]: Point, radius: f32, colour: u32) {
        let width = self.stroke();
        self.ring([x, y], radius, width, colour);
        self.line(&[[x - radius, y + 1.2 * radius], [x + radius, y - 1.2 * radius]], width, colour);
    }

    fn head(&self, width: f32) -> f32 {
        self.lines(0.24) + 1.5 * width
    }

    fn arrow_with_head(&mut self, points: &[Point], width: f32, head: f32, colour: u32) {
        self.line(points, width, colour);
        let [.., from, tip] = *points else { return };
        let back = [from[0] - tip[0], from[1] - tip[1]];
        let [dx, dy] = back.map(|part| part * head / length(back).max(0.001));
        let barb = |side: f32| [tip[0] + dx - side * dy, tip[1] + dy + side * dx];
        self.line(&[barb(0.6), tip, barb(-0.6)], width, colour);
    }

    /// Colours every pixel within `radius` of a straight line.
    fn segment(&mut self, [from, to]: [Point; 2], radius: f32, colour: u32) {
        let ([dx, dy], reach) = ([to[0] - from[0], to[1] - from[1]], radius + 1.0);
        let per_square = 1.0 / (dx * dx + dy * dy).max(1e-6);
        for y in self.span(1, from[1].min(to[1]) - reach, from[1].max(to[1]) + reach) {
            let down = y as f32 + 0.5 - from[1];
            // Only the part of the line that is near this row needs looking at.
            let near = [down - reach, down + reach].map(|down| pixel::clamp_share(down / dy));
            let [a, b] = if dy.abs() < 1.0 { [0.0, 1.0] } else { near }.map(|at| from[0] + at * dx);
            for x in self.span(0, a.min(b) - reach, a.max(b) + reach) {
                let across = x as f32 + 0.5 - from[0];
                let share = pixel::clamp_share((across * dx + down * dy) * per_square);
                let away = length([across - share * dx, down - share * dy]);
                self.plot([x, y], colour, pixel::level(radius + 0.5 - away));
            }
        }
    }

    /// The pixels between two coordinates on an axis, as far as they are in the pen's area.
    fn span(&self, axis: usize, from: f32, to: f32) -> std::ops::Range<usize> {
        (from as usize).max(self.area.corner[axis])..(to.ceil() as usize).min(self.area.end()[axis])
    }
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}
