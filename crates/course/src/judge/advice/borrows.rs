//! Errors about how long a borrow lasts: too long, so that another meets it, or not long enough.

use super::error::{Code, Error, bound_by, link_in, value_in};
use super::moves::instead_of;
use super::{BORROWS, Cure, LENDING, Reading};

/// This error has no code.
pub const TOO_SHORT: &str = "lifetime may not live long enough";

pub fn conflict(error: &Error) -> Option<Reading> {
    let borrow = error.labelled_elsewhere(&["is borrowed here", "occurs here"])?;
    let (header, start, line) = (borrow.whole_line(), borrow.line(), error.at.line());
    let place = error.quoted_after("cannot")?;
    let holder = bound_by(header);
    let step = holder.and_then(|holder| step_of_loop(header, holder.text()));
    let last_use = error.labelled("later used").map(Code::line).filter(|last| *last >= line);

    let who = holder.map_or(format!("Line {start} borrows"), |holder| {
        format!("At line {start}, `{}` borrows from", holder.text())
    });
    let until = match (step, last_use) {
        (Some(step), _) => format!(
            "Line {} keeps that borrow for the loop's next turn, so it lasts to the end of the loop and beyond.",
            step.line()
        ),
        (None, Some(last)) => format!("That borrow lasts until line {last}."),
        (None, None) if error.labelled("later used").is_some() => {
            "The loop needs that borrow again on its next turn.".to_owned()
        }
        (None, None) => "That borrow is kept for later.".to_owned(),
    };
    let acts = [("cannot assign", "assign to"), ("cannot move", "move")];
    let act = acts.iter().find(|(words, _)| error.says(words)).map_or("also borrow", |it| it.1);
    // If a pattern does the borrowing, `rustc` marks the name in it.
    let is_pattern = holder.is_some_and(|holder| borrow.text().ends_with(holder.text()));
    let matched = header.between(" = ", &[" {", " else"]).filter(|_| is_pattern);
    let borrowed = link_in(matched.unwrap_or(borrow).text());
    let mut reading = Reading {
        cause: format!("{who} `{borrowed}`. {until} So line {line} can't {act} `{place}`."),
        ..Reading::default()
    };
    if let Some(holder) = holder {
        reading.cures.extend(step.and_then(|_| match_on_the_link(header, holder)));
        reading.cures.extend(take_it_out(header, holder, step));
    }
    reading.section = (!reading.cures.is_empty()).then_some(BORROWS);
    reading.otherwise = if header.text().starts_with("for ") {
        "A `for` loop borrows for all of its turns. Loop with `while` and an index, which borrows \
         nothing between one use and the next."
            .to_owned()
    } else if let Some(last) = last_use.filter(|last| act == "move" && *last > line) {
        format!(
            "Use the pointer while `{place}` is still there: put line {last} before line {line}."
        )
    } else {
        format!(
            "Finish with the first borrow before line {line}: copy out what you need to know, and borrow again afterwards if you must."
        )
    };
    Some(reading)
}

/// In a `while let` loop, the right side of the `pointer = node` or `link = &mut node.next` that
/// moves on.
fn step_of_loop<'a>(header: Code<'a>, node: &str) -> Option<Code<'a>> {
    let moves_on = |line: Code<'a>| {
        let new = line.between(" = ", &[";", ","]).filter(|_| bound_by(line).is_none())?;
        let is_field = new.text().starts_with(&format!("&mut {node}."));
        (is_field || new.text().trim_start_matches("&mut ") == node).then_some(new)
    };
    header.lines_down().find_map(moves_on).filter(|_| header.text().starts_with("while let "))
}

/// A pattern borrows only the node that it binds, and so nothing of a link that is `None`.
fn match_on_the_link(header: Code, node: Code) -> Option<Cure> {
    let matched = header.between(" = ", &[" {"])?;
    let link = link_in(matched.text());
    let how = matched.text().split_once(link)?;
    let words = format!(
        "`{}` borrows the whole link, even when it is `None`. Matching on the link itself borrows \
         only the node, if there is one:",
        Some(how.1).filter(|method| !method.is_empty()).unwrap_or(how.0.trim())
    );
    let mut cure = matched.cure(link, words);
    if link.contains('.') {
        cure.edits.push(node.becomes(format!("ref mut {}", node.text())));
    }
    (link != matched.text()).then_some(cure)
}

fn take_it_out(header: Code, node: Code, step: Option<Code>) -> Option<Cure> {
    let borrowing = value_in(header)?;
    let (link, name) = (link_in(borrowing.text()), node.text());
    let words = "Take the node out, so that you own it and borrow nothing. If it stays in the \
                 list, put it back:";
    let mut cure = match step {
        Some(step) => instead_of(step, name, &format!("{link}.insert({name})"), words)?,
        // Outside a loop it may be that nothing puts the node back, so only a removal will do.
        None if header
            .lines_down()
            .any(|line| line.text().contains(&format!("{link} = {name}."))) =>
        {
            Cure { words: words.to_owned(), edits: Vec::new() }
        }
        None => return None,
    };
    cure.edits.push(borrowing.becomes(format!("{link}.take()")));
    if header.lines_down().any(|line| line.text().contains(&format!("{name}.next.take()"))) {
        cure.edits.push(node.becomes(format!("mut {name}")));
    }
    Some(cure)
}

/// A pointer that is kept in `self` was borrowed through `self`, and so only for one call.
pub fn too_short(error: &Error) -> Option<Reading> {
    error
        .labelled("let's call the lifetime")
        .filter(|it| it.after().text().starts_with("mut self"))?;
    let borrowing = error.at.lines_up().filter_map(|line| {
        let found = value_in(line)?;
        let link = link_in(found.text());
        (link.starts_with("self.") && link != found.text()).then_some(found)
    });
    let borrowing = borrowing.last()?;
    let link = link_in(borrowing.text());
    let words = "`take` moves the pointer out of `self`, with the whole of its lifetime. Store \
                 one again if there is more to visit:";
    Some(Reading {
        cause: format!(
            "Line {} borrows `{link}` through `&mut self`, so the borrow ends when this call \
             does. But line {} needs a pointer that lasts as long as the list is lent.",
            borrowing.line(),
            error.at.line()
        ),
        cures: vec![borrowing.cure(format!("{link}.take()"), words)],
        section: Some(LENDING),
        ..Reading::default()
    })
}
