//! Turns a row into lines of text.

use std::collections::BTreeSet;

use crate::row::{End, Row, Shape};

/// A box, a fold or an end, with the link that leads to it. Lines break only between pieces.
struct Piece {
    link: &'static str,
    text: String,
    index: Option<usize>,
}

impl Piece {
    fn columns(&self) -> usize {
        columns(self.link) + columns(&self.text)
    }
}

pub(crate) fn columns(text: &str) -> usize {
    text.chars().count()
}

/// How many columns the row takes on one line, with only the boxes in `shown`.
pub(crate) fn length(row: &Row, shown: &BTreeSet<usize>) -> usize {
    pieces(row, shown).iter().map(Piece::columns).sum()
}

/// Draws the boxes in `shown`, going on to further lines if they are wider than `width`.
pub(crate) fn lines(row: &Row, shown: &BTreeSet<usize>, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut placed = Vec::new();
    for piece in pieces(row, shown) {
        if !line.is_empty() && columns(&line) + piece.columns() > width {
            annotate(row, std::mem::take(&mut line), &placed, width, &mut lines);
            placed.clear();
        }
        line += piece.link;
        if let Some(index) = piece.index {
            placed.push((index, columns(&line) + usize::from(piece.text.starts_with('['))));
        }
        line += &piece.text;
    }
    annotate(row, line, &placed, width, &mut lines);
    lines
}

fn pieces(row: &Row, shown: &BTreeSet<usize>) -> Vec<Piece> {
    let count = row.count;
    let is_chain = matches!(row.shape, Shape::Chain { .. });
    let mut pieces = Vec::new();
    let mut push = |position: usize, text: String, index: Option<usize>| {
        let link = if is_chain && !pieces.is_empty() { link_to(row, position) } else { "" };
        pieces.push(Piece { link, text, index });
    };

    if let Shape::Chain { start: Some(text), .. } | Shape::Text(text) = &row.shape {
        push(0, text.clone(), None);
    }
    let mut next = 0;
    for &index in shown.iter().chain([&count]) {
        if index > next {
            let gap = if is_chain { "" } else { " " };
            push(next, format!("{gap}… {} more …{gap}", index - next), None);
        }
        if index < count {
            push(index, boxed(row, index), Some(index));
        }
        next = index + 1;
    }
    match row.shape {
        Shape::Chain { end, .. } => push(count, ending(row, end), Some(count)),
        Shape::Slots { .. } if count == 0 => push(0, "(no slots)".to_owned(), Some(0)),
        // A pointer past the last slot needs a column to stand in.
        Shape::Slots { .. } if row.kept.contains(&count) => push(count, " ".into(), Some(count)),
        Shape::Slots { .. } | Shape::Text(_) => {}
    }
    pieces
}

/// The arrow in front of a chain's box, or of its end.
fn link_to(row: &Row, position: usize) -> &'static str {
    let Some(from) = position.checked_sub(1) else {
        return if row.is_start_changed { " ══⇒ " } else { " → " };
    };
    let leads_to_a_box = position < row.count
        || matches!(row.shape, Shape::Chain { end: End::Cycle(_) | End::More, .. });
    let links_back = row.is_two_way && leads_to_a_box && !row.one_way.contains(&from);
    match (links_back, row.changed.contains(&from)) {
        (false, false) => " → ",
        (false, true) => " ══⇒ ",
        (true, false) => " ⇄ ",
        (true, true) => " ⇐═⇒ ",
    }
}

fn boxed(row: &Row, index: usize) -> String {
    let label = match row.reference_counts.get(&index) {
        Some(count) => format!("{} rc {count}", row.boxes[&index]),
        None => row.boxes[&index].clone(),
    };
    let Shape::Slots { numbered } = row.shape else { return format!("[{label}]") };
    let label = if row.changed.contains(&index) { format!("*{label}*") } else { label };
    let least = if numbered { index.to_string().len() } else { 1 };
    format!("[{label:least$}]")
}

fn ending(row: &Row, end: End) -> String {
    if let Some(words) = &row.ending {
        return words.clone();
    }
    match end {
        End::Nil => "∅".to_owned(),
        End::Cycle(to) => format!("↺ back to [{}]", row.boxes.get(&to).map_or("?", String::as_str)),
        End::Dangling => "✗ dangling".to_owned(),
        End::More => "…".to_owned(),
    }
}

/// Adds `line` with its numbers above and its pointers below. `placed` is (index, column).
fn annotate(
    row: &Row,
    line: String,
    placed: &[(usize, usize)],
    width: usize,
    out: &mut Vec<String>,
) {
    if row.shape == (Shape::Slots { numbered: true }) && !row.boxes.is_empty() {
        let slots = placed.iter().filter(|(index, _)| *index < row.count);
        out.extend(stack(slots.map(|(index, column)| (*column, index.to_string()))));
    }
    out.push(line);
    out.extend(stack(placed.iter().filter_map(|&(index, column)| {
        let (_, name) = row.pointers.iter().find(|(at, _)| *at == index)?;
        let reach = columns(name) + 1;
        Some(if column + reach >= width && column >= reach {
            (column - reach, format!("{name} ↑"))
        } else {
            (column, format!("↑ {name}"))
        })
    })));
}

/// Writes each text at its column, on the first line that has room for it.
fn stack(texts: impl Iterator<Item = (usize, String)>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (column, text) in texts {
        match lines.iter_mut().find(|line| columns(line) < column) {
            Some(line) => *line = format!("{line:column$}{text}"),
            None => lines.push(format!("{:column$}{text}", "")),
        }
    }
    lines
}
