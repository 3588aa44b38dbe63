//! The code of the pass, with the running line lit.

use sparklist_trace::Listing;

use super::{CHANGED, FAINT, INK};
use crate::contrast::BLACK;
use crate::pen::Pen;

/// A line on the screen, and which line of the listing it is part of.
struct Row {
    text: String,
    line: usize,
}

pub(super) fn draw(pen: &mut Pen, listing: &Listing) {
    let (mut area, height) = (pen.area, pen.font.height);
    pen.write(area.take(height), listing.title, FAINT);
    let (columns, room) =
        ((area.size[0] / pen.font.width).saturating_sub(1), area.size[1] / height);

    let mut rows = rows(listing, columns);
    if rows.len() > room {
        rows = with_braces_joined(rows, columns);
    }
    // What is still too long scrolls, as little as it must.
    let last_lit = rows.iter().rposition(|row| row.line == listing.running).unwrap_or(0);
    let first = (last_lit + 4).min(rows.len()).saturating_sub(room);
    for row in rows.iter().skip(first).take(room) {
        let (strip, is_lit) = (area.take(height), row.line == listing.running);
        if is_lit {
            pen.fill(strip, CHANGED);
        }
        pen.write(
            strip.inset([pen.font.width / 2, 0]),
            &row.text,
            if is_lit { BLACK } else { INK },
        );
    }
}

/// The lines, half as deeply indented, and wrapped.
fn rows(listing: &Listing, columns: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (line, text) in listing.lines.iter().enumerate() {
        let indent = " ".repeat((text.len() - text.trim_start().len()) / 2);
        let deeper = format!("{indent}    ");
        let options = textwrap::Options::new(columns).initial_indent(&indent);
        // No line ends in `&mut`.
        let text = text.trim_start().replace("&mut ", "&mut\u{a0}");
        let parts = textwrap::wrap(&text, options.subsequent_indent(&deeper));
        rows.extend(parts.into_iter().map(|part| Row { text: part.replace('\u{a0}', " "), line }));
    }
    rows
}

/// Saves room by moving each lone closing brace to the end of the row before.
fn with_braces_joined(rows: Vec<Row>, columns: usize) -> Vec<Row> {
    let mut joined: Vec<Row> = Vec::new();
    for row in rows {
        match joined.last_mut() {
            Some(last) if row.text.trim() == "}" && last.text.len() + 2 <= columns => {
                last.text += " }";
            }
            _ => joined.push(row),
        }
    }
    joined
}
