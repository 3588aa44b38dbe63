//! The links on the show: a line from each particle to the one that is visited next.

use sparklist_sim::Show;
use sparklist_trace::Tag;

use super::Survey;
use super::survey::MOST_NAMED;
use crate::Camera;
use crate::area::{Area, Point};
use crate::contrast::{BLACK, WHITE};
use crate::letterbox::Letterbox;
use crate::pen::Pen;

const LINK: u32 = 0x90_e0_ff;
/// Among many links, one longer than this many pixels is drawn fainter, so as not to hide the show.
const SHORT: f32 = 60.0;
/// Up to this many links are all drawn at full strength.
const MOST_BRIGHT: usize = 256;

/// Draws the links, and labels that cover nothing that is `taken`.
pub(super) fn draw(
    pen: &mut Pen,
    picture: Letterbox,
    survey: &Survey,
    show: &Show,
    camera: Camera,
    mut taken: Vec<Area>,
) {
    // The more crowded the show, the more it is darkened, so that the links stand out.
    let shade = (50 + 15 * survey.one_in.ilog2()).min(170);
    pen.frame.tint(picture.area.corner, picture.area.size, BLACK, shade);
    let place = |position| picture.place(&show.scene().stage, camera, position);
    let is_short = survey.addresses.len() <= MOST_NAMED;

    for link in &survey.links {
        let [Some(from), Some(to)] = link.map(place) else { continue };
        if is_short {
            arrow(pen, from, to, &mut taken);
        } else {
            let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
            let faded = (SHORT / length).clamp(0.22, 0.9);
            pen.hairline(
                [from, to],
                LINK,
                if survey.links.len() <= MOST_BRIGHT { 1.0 } else { faded },
            );
        }
    }

    let ends = survey.ends.map(|ends| ends.map(place));
    if is_short && sparklist_trace::is_linked(show.storage()) {
        draw_sentinel_and_nil(pen, ends, &mut taken);
    } else {
        for (point, word) in ends.into_iter().flatten().zip(["first", "last"]) {
            let Some(point) = point.filter(|&point| picture.area.contains(point)) else { continue };
            pen.ring(point, pen.lines(0.3), pen.stroke(), WHITE);
            pen.label(point, word, WHITE, &mut taken);
        }
    }

    let named = survey.named.iter().filter_map(|it| Some((it, place(it.position)?)));
    let named: Vec<_> = named.filter(|&(_, point)| picture.area.contains(point)).collect();
    for &(particle, point) in &named {
        pen.dot(point, particle);
        taken.push(Area::around(point, [pen.lines(0.4) as usize; 2], picture.area));
    }
    // Among more than a few, a spark's name would only hide its neighbours.
    for &(particle, point) in
        named.iter().filter(|(it, _)| named.len() <= 12 || it.kind.is_rocket())
    {
        pen.label(point, &Tag::from(particle).to_string(), WHITE, &mut taken);
    }
}

/// The two ends of a list, in the bottom corners.
fn draw_sentinel_and_nil(pen: &mut Pen, ends: Option<[Option<Point>; 2]>, taken: &mut Vec<Area>) {
    let (line, room) = (pen.font.height, pen.area.inset([pen.font.width; 2]));
    let sentinel = Area::around(room.at([0.0, 1.0]), [10 * pen.font.width, 3 * line / 2], room);
    let nil = Area::around(room.at([1.0, 1.0]), [3 * line / 2; 2], room);
    match ends {
        Some([first, last]) => {
            first.into_iter().for_each(|first| arrow(pen, sentinel.nearest(first), first, taken));
            last.into_iter().for_each(|last| arrow(pen, last, nil.nearest(last), taken));
        }
        None => arrow(pen, sentinel.at([1.0, 0.5]), nil.at([0.0, 0.5]), taken),
    }
    pen.fill(sentinel, LINK);
    pen.fill(sentinel.inset([pen.stroke() as usize; 2]), BLACK);
    pen.write_around(sentinel.centre(), "sentinel", WHITE);
    pen.fill(nil, BLACK);
    pen.nil(nil.centre(), pen.lines(0.45), WHITE);
    taken.extend([sentinel, nil]);
}

/// An arrow that stops short of both particles. Between near neighbours it is a plain line.
/// Its head is then `taken`.
fn arrow(pen: &mut Pen, from: Point, to: Point, taken: &mut Vec<Area>) {
    let (length, clearance) = ((to[0] - from[0]).hypot(to[1] - from[1]), pen.lines(0.3));
    if length < 4.0 * clearance {
        return pen.hairline([from, to], LINK, 1.0);
    }
    let at = |share: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    pen.edged_arrow(&[at(clearance / length), at(1.0 - clearance / length)], pen.stroke(), LINK);
    let head = [pen.lines(0.6) as usize; 2];
    taken.push(Area::around(at(1.0 - 2.0 * clearance / length), head, pen.area));
}
