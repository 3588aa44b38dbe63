//! The place of the last visit, so magnified that one step shows. New sparks all start where
//! their rocket is, and here each can be seen to move out when the pass comes to it.

use sparklist_sim::{Lineage, Particle};
use sparklist_trace::Moment;

use super::{CHANGED, FAINT, INK};
use crate::area::{Area, Point};
use crate::contrast::BLACK;
use crate::pen::Pen;

/// Its side, in lines of text, unless that is over two fifths of the sky.
const SIDE: f32 = 7.5;
/// It shows at least this many pixels of the stage on each side of its middle.
const LEAST_REACH: f32 = 2.0;

/// A bottom corner of the sky, clear of the arrow that goes up to the current particle.
pub(super) fn place(pen: &Pen, sky: Area, current: Option<Point>) -> Area {
    let side = (pen.lines(SIDE) as usize).min(sky.size[0] * 2 / 5);
    let [left, right] =
        [0.0, 1.0].map(|across| Area::around(sky.at([across, 1.0]), [side; 2], sky));
    let is_in_the_way = current.is_some_and(|[x, _]| x + pen.lines(0.5) > right.corner[0] as f32);
    if is_in_the_way { left } else { right }
}

/// `sky_scale` is how many pixels of the screen a pixel of the stage takes in the sky.
pub(super) fn draw(pen: &mut Pen, moment: Moment, [found, left]: [Particle; 2], sky_scale: f32) {
    pen.fill(pen.area, FAINT);
    let mut area = pen.area.inset([(pen.stroke() / 2.0) as usize; 2]);
    pen.fill(area, BLACK);
    let title = area.take(pen.font.height);
    let (area, foot) = (area.take(area.size[1].saturating_sub(pen.font.height)), area);

    // The scale suits the whole firework, so that it stays the same from one spark to the next.
    let launch = |particle: &Particle| Lineage::of(particle.id).launch;
    let family = moment.trace().visits().filter(|[it, _]| launch(it) == launch(&found));
    let steps = family.flat_map(|[from, to]| [0, 1].map(|at| to.position[at] - from.position[at]));
    let scale = 0.44 * area.size[1] as f32 / steps.map(f32::abs).fold(LEAST_REACH, f32::max);
    pen.write_around(title.centre(), &format!("zoom ×{:.0}", scale / sky_scale), FAINT);
    let in_middle = moment.particles().filter(|it| it.position == found.position).count();
    if in_middle > 1 {
        pen.write_around(foot.centre(), &format!("{in_middle} at centre"), INK);
    }

    let (pen, centre) = (&mut pen.within(area), area.centre());
    let offset = |it: &Particle, axis: usize| (it.position[axis] - found.position[axis]) * scale;
    let place = |it: &Particle| [0, 1].map(|axis| centre[axis] + offset(it, axis));
    if left.position != found.position {
        pen.line(&[centre, place(&left)], pen.stroke(), CHANGED);
        pen.disc(place(&left), pen.lines(0.3), CHANGED);
    }
    let mut last = None;
    for particle in moment.particles().filter(|particle| area.contains(place(particle))) {
        if last.replace(particle.position) != Some(particle.position) {
            pen.dot(place(particle), particle);
        }
    }
}
