//! The storage itself: nodes and links, or numbered slots, with the pass's pointers under them.

use sparklist_trace::{Action, Cell, Moment, Snapshot, Tag};

use super::boxes::{self, Drawn};
use super::fold::{self, Part};
use super::{CHANGED, CURRENT, FAINT, INK, PREV, buffer};
use crate::area::{Area, Point};
use crate::pen::Pen;

pub(super) fn draw(pen: &mut Pen, moment: Moment) -> Drawn {
    let (snapshot, buffer) = (moment.snapshot(), moment.buffer());
    let gone =
        moment.last_move().and_then(|(action, tag)| tag.filter(|_| action == Action::Remove));
    let row = Row { moment, snapshot: &snapshot, gone };
    let mut drawn = Drawn::default();

    let mut rest = pen.area;
    let mut strip = |lines: f32| rest.take(pen.lines(lines) as usize);
    strip(if snapshot.is_linked { 2.3 } else { 1.7 });
    let cells = strip(if buffer.is_some() { 2.6 } else { 3.0 });
    strip(3.1);
    let waiting = strip(1.5);

    row.draw(pen, cells, &mut drawn);
    if let Some(buffer) = buffer {
        buffer::draw(pen, waiting, moment, &buffer, &mut drawn);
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
                Part::Fold(count) => boxes::words(pen, area, &[&*count.to_string(), "more"], FAINT),
                Part::Gone => boxes::vacated(pen, area, [&self.gone_name(), "gone"]),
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
            if name == "prev" {
                drawn.prev = self.snapshot.cells.get(&place).and_then(|cell| cell.tag());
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
            Part::Cell(place) => lines(self.snapshot.cells[&place])
                .iter()
                .map(|line| line.len() + 2)
                .fold(8, usize::max),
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
        boxes::draw(pen, area, self.moment, cell.tag(), &lines(cell), is_marked);
        drawn.tags.extend(cell.tag());
        if !self.snapshot.is_linked {
            let [x, y] = area.at([0.5, 1.0]);
            pen.write_around([x, y + pen.lines(0.55)], &place.to_string(), FAINT);
        }
        if cell.tag().is_some() && cell.tag() == self.moment.current() {
            // On the side where no yellow arrow comes down.
            drawn.tie = vec![area.at([if self.snapshot.is_linked { 0.75 } else { 0.25 }, 0.0])];
        }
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
            boxes::vacated(pen, end, ["was", "last"]);
            hop(pen, end.at([0.5, 0.0]), to.at([0.7, 0.0]));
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

    fn is_changed(&self, part: Part) -> bool {
        matches!(part, Part::Cell(place) if self.snapshot.changed.contains(&place))
    }

    fn gone_name(&self) -> String {
        self.gone.map(|tag| tag.to_string()).unwrap_or_default()
    }
}

/// The words in a cell's box.
fn lines(cell: Cell) -> Vec<String> {
    match cell {
        Cell::Slot { holds, generation } => {
            vec![
                holds.map_or("free".to_owned(), |tag| tag.to_string()),
                format!("gen {generation}"),
            ]
        }
        _ => vec![cell.to_string()],
    }
}

/// An arrow that goes up from one box, over others, and down to a second.
fn hop(pen: &mut Pen, [from, top]: Point, [to, _]: Point) {
    let (above, width) = (top - pen.lines(0.9), 1.7 * pen.stroke());
    pen.arrow(&[[from, top], [from, above], [to, above], [to, top - width]], width, CHANGED);
}
