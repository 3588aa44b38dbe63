//! The show in the middle of a pass, with its particles named and the current one tied to its box.

use sparklist_sim::{Lineage, Particle, Show, Storage, pack};
use sparklist_storage::PoolStorage;
use sparklist_trace::{Cell, Moment};

use super::cells::Drawn;
use super::{CHANGED, CURRENT, FAINT, INK, Layout, PREV};
use crate::Renderer;
use crate::area::{Area, Point};
use crate::contrast::{BLACK, lightened};
use crate::pen::Pen;

/// The close-up's side, in lines of text, unless that is over a share of the sky.
const CLOSE_UP: f32 = 7.5;
/// The close-up shows at least this many pixels of the stage on each side of its middle.
const LEAST_REACH: f32 = 2.0;

pub(super) fn draw(
    pen: &mut Pen,
    layout: &Layout,
    renderer: &mut Renderer,
    show: &Show,
    moment: Moment,
    drawn: &Drawn,
    has_close_up: bool,
) {
    let mut particles = PoolStorage::default();
    moment.particles().for_each(|particle| particles.insert(*particle));
    let sky = show.copy_with(Box::new(particles));
    layout.picture.draw(pen.frame, renderer.picture_without_trails(&sky));

    let (area, camera) = (layout.picture.area, renderer.camera());
    let place = |it: &Particle| layout.picture.place(&show.scene().stage, camera, it.position);
    let find = |id: u64| moment.particles().find(|particle| particle.id == id);
    // One that is out of sight is pointed to at the nearest edge.
    let inside = area.inset([pen.lines(0.4) as usize; 2]);
    let current = moment.current().and_then(|tag| place(find(tag.id)?));
    let current = current.map(|point| inside.nearest(point));

    let mut taken = Vec::new();
    if let Some(visited) = moment.visited().filter(|_| has_close_up) {
        let side = (pen.lines(CLOSE_UP) as usize).min(layout.sky.size[0] * 2 / 5);
        let corners = [[1.0, 1.0], [0.0, 1.0]];
        let places =
            corners.map(|corner| Area::around(layout.sky.at(corner), [side; 2], layout.sky));
        // The tie comes up from below, so the close-up keeps out of its column.
        let is_clear = |it: &Area| current.is_none_or(|[x, _]| !it.contains([x, it.centre()[1]]));
        taken.extend(places.into_iter().find(is_clear));
        for &area in &taken {
            let scale = layout.picture.scale(0) * camera.zoom;
            close_up(&mut pen.within(area), moment, visited, scale);
        }
    }

    let radius = pen.lines(0.4);
    if let (Some([x, y]), Some(&[from, _])) = (current, drawn.tie.last()) {
        let level = layout.cells.corner[1] as f32 + pen.lines(0.3);
        let tie = [&drawn.tie[..], &[[from, level], [x, level], [x, y + 1.3 * radius]]].concat();
        pen.edged_arrow(&tie, pen.stroke(), CURRENT);
        taken.push(Area::around(
            [x, y + 3.0 * radius],
            [radius as usize, 2 * radius as usize],
            area,
        ));
    }

    let pen = &mut pen.within(area);
    let in_sight =
        |point: &Point| area.contains(*point) && !taken.iter().any(|it| it.contains(*point));
    let mut named: Vec<_> = (drawn.tags.iter())
        .filter_map(|&tag| Some((tag, place(find(tag.id)?).filter(in_sight)?, find(tag.id)?)))
        .collect();
    for &(_, point, particle) in &named {
        dot(pen, point, 0.18, particle);
        taken.push(Area::around(point, [radius as usize; 2], area));
    }
    if let Some(point) = current {
        pen.ring(point, radius, 2.0 * pen.stroke(), BLACK);
        pen.ring(point, radius, pen.stroke(), CURRENT);
    }

    let snapshot = moment.snapshot();
    let prev = snapshot.pointers.iter().find(|(_, name)| *name == "prev");
    let prev = prev.and_then(|(place, _)| snapshot.cells.get(place).copied().and_then(Cell::tag));
    named.sort_by_key(|&(tag, ..)| (Some(tag) != moment.current(), Some(tag) != prev));
    let mut labelled: Vec<Point> = Vec::new();
    for (tag, point, _) in named {
        // Of several in one place, only the first is named.
        if labelled.iter().all(|other| (0..2).any(|at| (other[at] - point[at]).abs() > radius)) {
            let pointers = [(moment.current(), CURRENT), (prev, PREV)];
            let pointer = pointers.into_iter().find(|(pointed, _)| *pointed == Some(tag));
            pen.label(point, &tag.to_string(), pointer.map_or(INK, |(_, ink)| ink), &mut taken);
            labelled.push(point);
        }
    }
}

/// The place of the last visit, so magnified that one step shows. New sparks all start where
/// their rocket is, and here each can be seen to move out when the pass comes to it.
fn close_up(pen: &mut Pen, moment: Moment, [found, left]: [Particle; 2], sky_scale: f32) {
    let mut area = pen.area;
    pen.fill(area, FAINT);
    area = area.inset([(pen.stroke() / 2.0) as usize; 2]);
    pen.fill(area, BLACK);
    let title = area.take(pen.font.height);

    // The scale suits the whole firework, so that it stays the same from one spark to the next.
    let launch = |particle: &Particle| Lineage::of(particle.id).launch;
    let family = moment.trace().visits().filter(|[it, _]| launch(it) == launch(&found));
    let steps = family.flat_map(|[from, to]| [0, 1].map(|at| to.position[at] - from.position[at]));
    let reach = steps.map(f32::abs).fold(LEAST_REACH, f32::max);
    let scale = 0.42 * area.size[1] as f32 / reach;
    pen.write_around(title.centre(), &format!("zoom ×{:.0}", scale / sky_scale), FAINT);

    let pen = &mut pen.within(area);
    let centre = area.centre();
    let place = |it: &Particle| {
        [0, 1].map(|at| centre[at] + (it.position[at] - found.position[at]) * scale)
    };
    let mut last = None;
    for particle in moment.particles().filter(|particle| area.contains(place(particle))) {
        if last.replace(particle.position) != Some(particle.position) {
            dot(pen, place(particle), 0.16, particle);
        }
    }
    if left.position != found.position {
        pen.edged_arrow(&[centre, place(&left)], pen.stroke(), CHANGED);
    }
}

/// A particle as a disc that is large and light enough to see. Its radius is in lines of text.
fn dot(pen: &mut Pen, centre: Point, radius: f32, particle: &Particle) {
    pen.disc(centre, pen.lines(radius + 0.05), BLACK);
    pen.disc(centre, pen.lines(radius), lightened(pack(particle.colour()), BLACK));
}
