//! The storage itself: nodes and links, or numbered slots, with the pass's pointers under them.

use sparklist_sim::pack;
use sparklist_trace::{Action, Cell, Moment, Snapshot, Tag};

use super::fold::{self, Part};
use super::{CHANGED, CURRENT, FAINT, INK, PAPER, PREV};
use crate::area::{Area, Point};
use crate::contrast::{ink_on, lightened};
use crate::pen::Pen;

/// What the sky needs to know of the drawing.
#[derive(Default)]
pub(super) struct Drawn {
    /// The particles that have a box.
    pub tags: Vec<Tag>,
    /// A way from the current particle's box to the top of the area.
    pub tie: Vec<Point>,
}

pub(super) fn draw(pen: &mut Pen, moment: Moment) -> Drawn {
    let (snapshot, buffer) = (moment.snapshot(), moment.buffer());
    let gone =
        moment.last_move().and_then(|(action, tag)| tag.filter(|_| action == Action::Remove));
    let row = Row { moment, snapshot: &snapshot, gone };
    let mut drawn = Drawn::default();

    let mut rest = pen.area;
    let mut strip = |lines: f32| rest.take(pen.lines(lines) as usize);
    strip(if snapshot.is_linked { 2.3 } else { 1.7 });
    let boxes = strip(if buffer.is_some() { 2.6 } else { 3.0 });
    strip(3.1);
    let waiting = strip(1.5);

    row.draw(pen, boxes, &mut drawn);
    if let Some(buffer) = buffer {
        row.draw_buffer(pen, waiting, &buffer, &mut drawn);
    }
    drawn
}

struct Row<'a> {
    moment: Moment<'a>,
    snapshot: &'a Snapshot,
    /// The particle that has just been removed.
    gone: Option<Tag>,
}

impl Row<'_> {
    fn draw(&self, pen: &mut Pen, strip: Area, drawn: &mut Drawn) {
        let placed = self.place(pen, strip);
        for &(part, area) in &placed {
            match part {
                Part::Cell(place) => self.draw_cell(pen, place, area, drawn),
                Part::Fold(count) => two_lines(pen, area, [&count.to_string(), "more"], FAINT),
                Part::Gone => {
                    let area = area.inset([0, pen.lines(0.3) as usize]);
                    boxed(pen, area, PAPER, FAINT, 0.5);
                    two_lines(pen, area, [&self.gone_name(), "gone"], FAINT);
                }
                Part::End if self.snapshot.is_linked => {
                    pen.nil(area.centre(), pen.lines(0.55), INK)
                }
                Part::End => {}
            }
        }
        if self.snapshot.is_linked {
            self.draw_links(pen, &placed);
        } else {
            self.draw_swap(pen, &placed);
        }
        for &(place, name) in &self.snapshot.pointers {
            let part = if place < self.snapshot.count { Part::Cell(place) } else { Part::End };
            if let Some(&(_, area)) = placed.iter().find(|(found, _)| *found == part) {
                self.draw_pointer(pen, area, name);
            }
        }
    }

    /// Each part that there is room for, and where it goes.
    fn place(&self, pen: &Pen, mut strip: Area) -> Vec<(Part, Area)> {
        let gap = pen.lines(if self.snapshot.is_linked { 1.3 } else { 0.2 }) as usize;
        let length = |parts: &[Part]| {
            let widths = self.with_gone(parts).into_iter().map(|part| self.width(pen, part) + gap);
            widths.sum::<usize>() - gap
        };
        let parts = fold::parts(self.snapshot, |parts| length(parts) <= strip.size[0]);
        let placed = self.with_gone(&parts).into_iter().map(|part| {
            let area = strip.take_left(self.width(pen, part));
            strip.take_left(gap);
            (part, area)
        });
        placed.collect()
    }

    /// In a list, a node that has just been removed is still drawn, after `prev`.
    fn with_gone(&self, parts: &[Part]) -> Vec<Part> {
        let mut parts = parts.to_vec();
        let is_relinked = |part: &Part| self.is_changed(*part) && self.snapshot.is_linked;
        if let Some(prev) = parts.iter().position(is_relinked).filter(|_| self.gone.is_some()) {
            parts.insert(prev + 1, Part::Gone);
        }
        parts
    }

    fn width(&self, pen: &Pen, part: Part) -> usize {
        let letters = match part {
            Part::Cell(place) => (name(self.snapshot.cells[&place]).len() + 2).max(8),
            Part::Gone => (self.gone_name().len() + 2).max(8),
            Part::Fold(count) => count.to_string().len().max(4) + 1,
            Part::End if self.snapshot.is_linked => 5,
            Part::End => 6,
        };
        letters * pen.font.width
    }

    fn draw_cell(&self, pen: &mut Pen, place: usize, area: Area, drawn: &mut Drawn) {
        let cell = self.snapshot.cells[&place];
        let is_marked = !self.snapshot.is_linked && self.is_changed(Part::Cell(place));
        let (inside, ink) = self.draw_box(pen, area, cell.tag(), is_marked, drawn);
        match cell {
            Cell::Slot { generation, .. } => {
                two_lines(pen, inside, [&name(cell), &format!("gen {generation}")], ink);
            }
            _ => _ = pen.write_around(inside.centre(), &name(cell), ink),
        }
        if !self.snapshot.is_linked {
            let [x, y] = area.at([0.5, 1.0]);
            pen.write_around([x, y + pen.lines(0.55)], &place.to_string(), FAINT);
        }
        if cell.tag().is_some() && cell.tag() == self.moment.current() {
            drawn.tie = vec![area.at([0.75, 0.0])];
        }
    }

    /// A box in its particle's colour. Returns its inside, and an ink that shows there.
    fn draw_box(
        &self,
        pen: &mut Pen,
        area: Area,
        tag: Option<Tag>,
        is_marked: bool,
        drawn: &mut Drawn,
    ) -> (Area, u32) {
        drawn.tags.extend(tag);
        let particle = tag.and_then(|tag| self.moment.particles().find(|it| it.id == tag.id));
        let colour = particle.map_or(PAPER, |particle| pack(particle.colour()));
        if is_marked {
            boxed(pen, area, PAPER, CHANGED, 1.5);
            let inside = area.inset([(2.5 * pen.stroke()) as usize; 2]);
            pen.fill(inside, colour);
        } else {
            boxed(pen, area, colour, lightened(colour, PAPER), 1.0);
        }
        (area, ink_on(colour))
    }

    fn draw_links(&self, pen: &mut Pen, placed: &[(Part, Area)]) {
        let linked = placed.iter().enumerate().filter(|(_, (part, _))| *part != Part::Gone);
        for ((index, &(part, from)), (next, &(_, to))) in linked.clone().zip(linked.skip(1)) {
            let (width, colour) = if self.is_changed(part) { (1.7, CHANGED) } else { (1.0, INK) };
            let width = width * pen.stroke();
            if next == index + 1 {
                let ([left, y], [right, _]) = (from.at([1.0, 0.5]), to.at([0.0, 0.5]));
                pen.arrow(&[[left + width / 2.0, y], [right - width, y]], width, colour);
            } else {
                hop(pen, from.at([0.8, 0.0]), to.at([0.3, 0.0]));
            }
        }
    }

    /// In a pool, a removal brings the last particle from what is now the end.
    fn draw_swap(&self, pen: &mut Pen, placed: &[(Part, Area)]) {
        let is_refilled = |part: Part| match part {
            Part::Cell(place) => matches!(self.snapshot.cells[&place], Cell::Particle(_)),
            _ => false,
        };
        let target = placed.iter().find(|(part, _)| self.is_changed(*part) && is_refilled(*part));
        if let (Some(_), Some((_, to)), Some(&(_, end))) = (self.gone, target, placed.last()) {
            boxed(pen, end, PAPER, FAINT, 0.5);
            two_lines(pen, end, ["was", "last"], FAINT);
            hop(pen, end.at([0.5, 0.0]), to.at([0.9, 0.0]));
        }
    }

    fn draw_pointer(&self, pen: &mut Pen, area: Area, name: &str) {
        let colour = match name {
            "prev" => PREV,
            "last" => FAINT,
            _ => CURRENT,
        };
        let [x, bottom] = area.at([0.5, 1.0]);
        let [tip, tail] = if self.snapshot.is_linked { [0.25, 1.6] } else { [1.15, 1.9] };
        let [tip, tail] = [tip, tail].map(|lines| bottom + pen.lines(lines));
        pen.arrow(&[[x, tail], [x, tip]], 1.3 * pen.stroke(), colour);
        pen.write_around([x, tail + pen.lines(0.6)], name, colour);
    }

    /// The newborns that wait for a slot. The latest is on the right, and is the next to leave.
    fn draw_buffer(&self, pen: &mut Pen, mut strip: Area, buffer: &[Tag], drawn: &mut Drawn) {
        let (letter, right_edge) = (pen.font.width, strip.end()[0] as f32 - pen.stroke());
        let width = |tag: &Tag| (tag.to_string().len() + 2) * letter;
        let widest = buffer.iter().rev().take(20).map(width).max().unwrap_or(1) + letter / 2;
        let folded =
            buffer.len().saturating_sub(strip.size[0].saturating_sub(36 * letter) / widest);
        let title = match folded {
            _ if buffer.is_empty() => "newborns: none".to_owned(),
            0 => "newborns: ".to_owned(),
            _ => format!("newborns: {folded} more, "),
        };
        pen.write_around(strip.take_left(title.len() * letter).centre(), &title, FAINT);

        let last_move = self.moment.last_move();
        for &tag in &buffer[folded..] {
            let is_new = last_move == Some((Action::Insert, Some(tag)));
            let (area, ink) =
                self.draw_box(pen, strip.take_left(width(&tag)), Some(tag), is_new, drawn);
            pen.write_around(area.centre(), &tag.to_string(), ink);
            strip.take_left(letter / 2);
        }
        if self.moment.current().is_some_and(|current| buffer.contains(&current)) {
            let arrow = strip.take_left(3 * letter);
            pen.arrow(&[arrow.at([0.8, 0.5]), arrow.at([0.0, 0.5])], 1.3 * pen.stroke(), CURRENT);
            pen.write_around(strip.take_left(8 * letter).centre(), "current", CURRENT);
            let [x, y] = strip.at([0.0, 0.5]);
            drawn.tie = vec![[x, y], [right_edge, y]];
        }
    }

    fn is_changed(&self, part: Part) -> bool {
        matches!(part, Part::Cell(place) if self.snapshot.changed.contains(&place))
    }

    fn gone_name(&self) -> String {
        self.gone.map(|tag| tag.to_string()).unwrap_or_default()
    }
}

fn name(cell: Cell) -> String {
    match cell {
        Cell::Slot { holds, .. } => holds.map_or("free".to_owned(), |tag| tag.to_string()),
        _ => cell.to_string(),
    }
}

/// A rectangle whose edge is so many strokes wide.
fn boxed(pen: &mut Pen, area: Area, colour: u32, edge: u32, strokes: f32) {
    pen.fill(area, edge);
    pen.fill(area.inset([(strokes * pen.stroke()).round() as usize; 2]), colour);
}

fn two_lines(pen: &mut Pen, area: Area, lines: [&str; 2], ink: u32) {
    let [x, y] = area.centre();
    for (line, offset) in lines.into_iter().zip([-0.5, 0.5]) {
        pen.write_around([x, y + pen.lines(offset)], line, ink);
    }
}

/// An arrow that goes up from one box, over others, and down to a second.
fn hop(pen: &mut Pen, [from, top]: Point, [to, _]: Point) {
    let (above, width) = (top - pen.lines(0.9), 1.7 * pen.stroke());
    pen.arrow(&[[from, top], [from, above], [to, above], [to, top - width]], width, CHANGED);
}
