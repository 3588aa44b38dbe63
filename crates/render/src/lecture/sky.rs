//! The show in the middle of a pass, with its particles named and the current one tied to its box.

use sparklist_sim::{Particle, Show, Storage};
use sparklist_storage::PoolStorage;
use sparklist_trace::{Moment, Tag};

use super::boxes::Drawn;
use super::{CURRENT, INK, Layout, PREV, close_up};
use crate::Renderer;
use crate::area::{Area, Point};
use crate::contrast::BLACK;
use crate::pen::Pen;

/// Up to this many particles are all drawn larger than life, and all their rockets are named.
const FEW: usize = 100;
/// The radius of the ring round the current particle, in lines of text.
const RING: f32 = 0.4;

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
    let is_few = particles.len() <= FEW;
    let sky = show.copy_with(Box::new(particles));
    layout.picture.draw(pen.frame, renderer.picture_without_trails(&sky));

    let (area, camera) = (layout.picture.area, renderer.camera());
    let place = |it: &Particle| layout.picture.place(&show.scene().stage, camera, it.position);
    let marked = moment.particles().filter(|&it| is_few || drawn.tags.contains(&it.into()));
    let mut marked: Vec<_> = marked.filter_map(|it| Some((it, place(it)?))).collect();
    // If the current particle is out of sight, it is pointed to at the nearest edge.
    let inside = area.inset([pen.lines(RING) as usize; 2]);
    let current = marked.iter().find(|&&(it, _)| Some(it.into()) == moment.current());
    let current = current.map(|&(_, point)| inside.nearest(point));

    marked.retain(|&(_, point)| area.contains(point));
    marked.iter().for_each(|&(particle, point)| pen.within(area).dot(point, particle));

    let mut taken = Vec::new();
    if let Some(visited) = moment.visited().filter(|_| has_close_up) {
        let close_up = close_up::place(pen, layout.sky, current);
        let scale = layout.picture.scale(0) * camera.zoom;
        close_up::draw(&mut pen.within(close_up), moment, visited, scale);
        marked.retain(|&(_, point)| !close_up.contains(point));
        taken.push(close_up);
    }
    if let Some(point) = current {
        taken.push(tie(pen, &drawn.tie, layout.cells.corner[1], point));
    }

    let dot = [pen.lines(RING) as usize; 2];
    taken.extend(marked.iter().map(|&(_, point)| Area::around(point, dot, area)));
    let named = marked.into_iter().map(|(particle, point)| (Tag::from(particle), point));
    let named = named.filter(|(tag, _)| tag.kind.is_rocket() || drawn.tags.contains(tag));
    name(&mut pen.within(area), named.collect(), [moment.current(), drawn.prev], taken);
}

/// An arrow from the current box, along the top of the storage, and up to a ring round its
/// particle. Returns the area of that last part.
fn tie(pen: &mut Pen, start: &[Point], storage_top: usize, [x, y]: Point) -> Area {
    let (radius, level) = (pen.lines(RING), storage_top as f32 + pen.lines(0.3));
    if let Some(&[from, _]) = start.last() {
        let points = [start, &[[from, level], [x, level], [x, y + 1.3 * radius]]].concat();
        pen.edged_arrow(&points, pen.stroke(), CURRENT);
    }
    pen.ring([x, y], radius, 2.0 * pen.stroke(), BLACK);
    pen.ring([x, y], radius, pen.stroke(), CURRENT);
    let corner = [x - radius, y - radius].map(|at| at as usize);
    Area { corner, size: [2.0 * radius, level - y].map(|side| side as usize) }
}

/// Names as many as there is room for, starting with the current one and `prev`.
fn name(
    pen: &mut Pen,
    mut named: Vec<(Tag, Point)>,
    pointed_at: [Option<Tag>; 2],
    mut taken: Vec<Area>,
) {
    let rank = |tag: Tag| pointed_at.iter().position(|&it| it == Some(tag)).unwrap_or(2);
    named.sort_by_key(|&(tag, _)| rank(tag));
    let (radius, mut done) = (pen.lines(RING), Vec::<Point>::new());
    for (tag, point) in named {
        // Of several in one place, only the first is named.
        if done.iter().all(|other| (0..2).any(|axis| (other[axis] - point[axis]).abs() > radius)) {
            pen.label(point, &tag.to_string(), [CURRENT, PREV, INK][rank(tag)], &mut taken);
            done.push(point);
        }
    }
}
