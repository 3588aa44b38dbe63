//! The slotmap's newborns, which wait for a slot. The latest is on the right, and leaves first.

use sparklist_trace::{Action, Moment, Tag};

use super::boxes::{self, Drawn};
use super::{CURRENT, FAINT};
use crate::area::Area;
use crate::pen::Pen;

/// The room that is kept for the words on both sides of the boxes, in letters.
const WORDS: usize = 36;

pub(super) fn draw(
    pen: &mut Pen,
    mut strip: Area,
    moment: Moment,
    buffer: &[Tag],
    drawn: &mut Drawn,
) {
    let (letter, right_edge) = (pen.font.width, strip.end()[0] as f32 - pen.stroke());
    let width = |tag: &Tag| (tag.to_string().len() + 2) * letter;
    let mut room = strip.size[0].saturating_sub(WORDS * letter);
    let mut fits =
        |tag: &&Tag| room.checked_sub(width(tag) + letter / 2).map(|left| room = left).is_some();
    let folded = buffer.len() - buffer.iter().rev().take_while(&mut fits).count();
    let title = match folded {
        _ if buffer.is_empty() => "newborns: none".to_owned(),
        0 => "newborns: ".to_owned(),
        _ => format!("newborns: {folded} more, "),
    };
    pen.write_around(strip.take_left(title.len() * letter).centre(), &title, FAINT);

    for &tag in &buffer[folded..] {
        let is_new = moment.last_move() == Some((Action::Insert, Some(tag)));
        boxes::draw(
            pen,
            strip.take_left(width(&tag)),
            moment,
            Some(tag),
            &[tag.to_string()],
            is_new,
        );
        drawn.tags.push(tag);
        strip.take_left(letter / 2);
    }
    if buffer.last().is_some_and(|&last| Some(last) == moment.current()) {
        let arrow = strip.take_left(3 * letter);
        pen.arrow(&[arrow.at([0.8, 0.5]), arrow.at([0.0, 0.5])], 1.3 * pen.stroke(), CURRENT);
        pen.write_around(strip.take_left(8 * letter).centre(), "current", CURRENT);
        let [x, y] = strip.at([0.0, 0.5]);
        drawn.tie = vec![[x, y], [right_edge, y]];
    }
}
