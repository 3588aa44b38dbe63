//! The notation in which a lesson describes a diagram, one row to a line.
//!
//! ```text
//! before: head: -> a @prev => b life 0 @current -> nil
//! pool: # a | b * | _ @free
//! note: "any words"
//! ```
//!
//! In a chain `->` is a link and `=>` one that has just changed; `<->` and `<=>` have a backward
//! link too. It may start with `NAME:` and ends in `nil`, `dangling`, `more`, `back to INDEX` or
//! `joins LABEL`. Slots have `|` between them, `#` in front to number them, `*` after one that has
//! just changed, and `_` for an empty one. `@` adds a pointer.

use anyhow::{Context, Result, bail};
use sparklist_diagram::{Diagram, End, Row};

pub fn draw(sketch: &str) -> Result<String> {
    let mut diagram = Diagram::new();
    for line in sketch.lines().filter(|line| !line.trim().is_empty()) {
        let (label, body) = line.split_once(':').context("a row should start with `LABEL:`")?;
        let body = body.trim();
        let row = match body.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(words) => Row::text(words),
            None if body.contains("->") || body.contains("=>") => chain(body)?,
            None => slots(body),
        };
        diagram = diagram.row(label.trim(), row);
    }
    Ok(diagram.to_string())
}

fn chain(body: &str) -> Result<Row> {
    // Each cell is left with the marks of the link that leaves it: `*` if changed, `<` if two-way.
    let marked = body.replace("<=>", "*<->").replace("=>", "*->");
    let mut cells: Vec<&str> = marked.split("->").collect();
    let start = label(cells[0]).strip_suffix(':');
    let is_start_changed = start.is_some() && cells[0].ends_with('*');
    if start.is_some() {
        cells.remove(0);
    }
    let links_back: Vec<bool> = cells.iter().map(|cell| cell.ends_with('<')).collect();
    let cells: Vec<&str> = cells.iter().map(|cell| cell.trim_end_matches('<')).collect();
    let mut labels: Vec<&str> = cells.iter().map(|cell| label(cell)).collect();
    let end = labels.pop().unwrap_or_default();
    let mut row = marks(ended(Row::chain(&labels), end)?, &cells);
    if links_back.contains(&true) {
        let one_way = (0..labels.len()).filter(|&index| !links_back[index]);
        row = one_way.fold(row.two_way(), Row::one_way);
    }
    if is_start_changed {
        row = row.start_changed();
    }
    Ok(match start {
        Some(name) => row.start(name),
        None => row,
    })
}

fn ended(row: Row, end: &str) -> Result<Row> {
    if let Some(label) = end.strip_prefix("joins ") {
        return Ok(row.joins(label));
    }
    Ok(row.end(match end {
        "nil" => End::Nil,
        "dangling" => End::Dangling,
        "more" => End::More,
        _ => match end.strip_prefix("back to ").map(str::parse) {
            Some(Ok(index)) => End::Cycle(index),
            _ => bail!("a chain can't end in `{end}`"),
        },
    }))
}

fn slots(body: &str) -> Row {
    let cells: Vec<&str> = body.trim_start_matches('#').split('|').collect();
    let labels =
        cells.iter().map(|cell| label(cell)).map(|text| if text == "_" { "" } else { text });
    let row = marks(Row::slots(labels), &cells);
    if body.starts_with('#') { row.numbered() } else { row }
}

fn label(cell: &str) -> &str {
    cell.split('@').next().unwrap_or(cell).trim().trim_end_matches('*').trim()
}

fn marks(mut row: Row, cells: &[&str]) -> Row {
    for (index, cell) in cells.iter().enumerate() {
        for name in cell.split('@').skip(1) {
            row = row.pointer(index, name.trim().trim_end_matches('*').trim());
        }
        if cell.trim().ends_with('*') {
            row = row.changed(index);
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use super::draw;

    #[test]
    fn a_sketch_draws_what_it_says() {
        let chain = draw(": head: -> a @prev => b -> back to 0").unwrap();
        assert_eq!(chain, "head → [a] ══⇒ [b] → ↺ back to [a]\n        ↑ prev\n");
        assert_eq!(draw("p: # a * | _ @i").unwrap(), "p    0    1\n    [*a*][ ]\n          ↑ i\n");
        assert!(draw(": a -> b").is_err());
    }

    #[test]
    fn a_sketch_has_backward_links_and_shared_tails() {
        let ring = draw(": s <-> a @x <=> b -> c <-> back to 0").unwrap();
        assert_eq!(ring, "[s] ⇄ [a] ⇐═⇒ [b] → [c] ⇄ ↺ back to [s]\n       ↑ x\n");
        assert_eq!(draw(": head: => y -> joins b").unwrap(), "head ══⇒ [y] → ↗ joins [b]\n");
    }
}
