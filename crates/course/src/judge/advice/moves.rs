//! Errors about who owns a node: it was moved, can't be moved, or is freed too soon.

use std::cmp::Ordering;

use super::error::{Code, Error, bound_by};
use super::types::simplified;
use super::{BORROWS, Cure, LINK_POINTERS, Reading, TAKING, WALKING};

const SHARE: &str = "`clone` makes one more pointer to the same node, and copies no node:";

fn is_counted(name: &str) -> bool {
    name.contains("Rc<") || name.contains("Weak<")
}

pub fn out_of_a_borrow(error: &Error) -> Option<Reading> {
    let (at, place) = (error.at, error.at.text());
    let moved = simplified(error.quoted_after("has type")?);
    let is_shared = error.says("shared reference");
    let mut reading = Reading {
        cause: format!(
            "Line {} moves a value out of `{place}`, which you have only borrowed. That would \
             leave a hole in what someone else owns.",
            at.line()
        ),
        section: moved.contains("Box<Node").then_some(if is_shared { WALKING } else { TAKING }),
        ..Reading::default()
    };
    if is_counted(&moved) {
        reading.cures.push(at.cure(format!("{place}.clone()"), SHARE));
    } else if !moved.starts_with("Option<") && !error.says("variant `Some`") {
        if error.suggestion("consider borrowing here", "").is_some() {
            let words = "Borrow it, and leave it where it is:";
            reading.cures.extend(["&", "&mut "].map(|how| at.cure(format!("{how}{place}"), words)));
        }
        reading.otherwise = "Borrow it with `&` if you only need to look. To own it, first take \
                             the node or the slot's contents out of the place that holds them."
            .to_owned();
    } else {
        if at.after().text().starts_with(['.', '?']) {
            for method in ["as_ref", "as_mut"] {
                let words =
                    format!("`{method}` borrows what is inside, and leaves it where it is:");
                reading.cures.push(at.cure(format!("{place}.{method}()"), words));
            }
        } else {
            let borrowed = error.suggestion("consider borrowing here", "To look, borrow it:");
            reading.cures.extend(borrowed.map(|it| it.1));
        }
        if !is_shared {
            let words = "`take` moves it out, and leaves `None` in its place:";
            reading.cures.push(at.cure(format!("{}.take()", place.trim_start_matches('*')), words));
        }
    }
    Some(reading)
}

pub fn out_of_a_list_with_drop(error: &Error) -> Option<Reading> {
    let (at, place) = (error.at, error.at.text());
    let words = "`take` moves it out, and leaves `None` for `drop` to find:";
    error.quoted_after("has type")?.starts_with("Option<").then(|| Reading {
        cause: format!(
            "Line {} moves `{place}` out of a value that has a `Drop`. That `drop` will still \
             run, and needs every field.",
            at.line()
        ),
        cures: vec![at.cure(format!("{place}.take()"), words)],
        section: Some(TAKING),
        ..Reading::default()
    })
}

pub fn used_after_move(error: &Error) -> Option<Reading> {
    let moved_type = error.quoted_after("has type")?;
    let (at, line) = (error.at, error.at.line());
    if error.labelled("in previous iteration").is_some() {
        let header = at.whole_line().between("while let ", &[" {"])?;
        let (_, variable) = header.text().split_once(" = ")?;
        return Some(Reading {
            cause: format!(
                "Line {line} moves the node out of `{variable}`, and the loop can come round again before `{variable}` gets a new value."
            ),
            otherwise: format!(
                "Make `{variable}` `mut`, and give it the rest of the list on every path through the loop."
            ),
            ..Reading::default()
        });
    }
    let moved = error.labelled("moved here").or_else(|| error.labelled("moved due to"))?;
    let name = error.quoted_after("move occurs because")?;
    let mut cures = Vec::new();
    if is_counted(moved_type) {
        cures.extend((moved.text() == name).then(|| moved.cure(format!("{name}.clone()"), SHARE)));
    } else if !moved_type.contains("Node") {
        return None;
    } else if error.says("partially moved") {
        let words = "`take` leaves `None` in its place, so that the node stays whole:";
        cures.push(moved.cure(format!("{}.take()", moved.text()), words));
    } else if !error.says("use of") {
        cures.extend(through_its_link(at, name).map(|(_, cure)| cure));
    }
    let gone = moved.line();
    let too_late = match gone.cmp(&line) {
        Ordering::Less => format!("line {line} can't use it"),
        Ordering::Equal => "it can't be used again".to_owned(),
        Ordering::Greater => format!("line {line} can't use it on the loop's next turn"),
    };
    Some(Reading {
        cause: format!("Line {gone} moves `{name}` to a new owner, so {too_late}."),
        cures,
        otherwise: format!("Do all that you need with `{name}` before line {gone} gives it away."),
        section: (!is_counted(moved_type)).then_some(TAKING),
    })
}

pub fn outlives_a_variable(error: &Error) -> Option<Reading> {
    let (at, name) = (error.at, error.quoted_after("binding")?);
    let (line, end) = (at.line(), error.labelled("dropped here")?.line());
    let mut cause = format!(
        "Line {line} borrows from the variable `{name}`, which ends at line {end}, but the borrow \
         is needed after that."
    );
    let declared = error.labelled("declared here")?;
    let link = taken_from(declared);
    let mut cures = Vec::new();
    if let Some((stored, cure)) = through_its_link(at, name) {
        cause += &format!(" And line {stored} has moved the node out of `{name}`.");
        cures.push(cure);
    } else if let Some(link) = link {
        // If another branch puts the node back, this is the branch in which it leaves.
        let storing = [format!(".insert({name})"), format!("= Some({name})")];
        let stores = |line: Code| storing.iter().any(|words| line.text().contains(words));
        cures.extend(if declared.lines_down().any(stores) {
            link_past(at, name, link)
        } else {
            let words = "If the node stays in the list, put it back. `insert` does so, and returns \
                         a pointer to it:";
            instead_of(at, name, &format!("{link}.insert({name})"), words)
        });
    }
    let section =
        if link.is_some_and(|link| !link.contains('.')) { LINK_POINTERS } else { BORROWS };
    let section = (!cures.is_empty()).then_some(section);
    Some(Reading { cause, cures, section, ..Reading::default() })
}

/// A cure that makes `link` skip the node in `name`, in place of the assignment at `at`.
fn link_past(at: Code, name: &str, link: &str) -> Option<Cure> {
    let statement = at.whole_line();
    let (pointer, _) = statement.text().split_once(&format!(" = {};", at.text()))?;
    let star = if link.contains('.') { "" } else { "*" };
    let words =
        format!("If this node leaves the list, link past it, and keep `{pointer}` where it is:");
    let is_plain = !pointer.contains(' ');
    is_plain.then(|| statement.cure(format!("{star}{link} = {name}.next;"), words))
}

pub fn outlives_a_temporary(error: &Error) -> Option<Reading> {
    let temporary = error
        .labelled("temporary value created")
        .or_else(|| error.labelled("creates a temporary"))?;
    let text = temporary.text();
    let ending = [".unwrap()", "?"].into_iter().find(|ending| text.ends_with(ending))?;
    let link = text.strip_suffix(ending)?.trim_end_matches(".take()");
    let cure = |method| {
        let words = format!("`{method}` borrows what is inside, and leaves it where it is:");
        temporary.cure(format!("{link}.{method}(){ending}"), words)
    };
    let mut cures = vec![cure("as_ref"), cure("as_mut")];
    // A borrow of the whole box is not needed once `as_mut` gives a pointer.
    if let Some(borrow) = temporary.whole_line().find(&format!("&mut {text};")) {
        let words = "`as_mut` points to the node, and leaves it where it is:";
        cures.insert(0, borrow.cure(format!("{link}.as_mut(){ending};"), words));
    }
    Some(Reading {
        cause: format!(
            "`{text}` gives a value that no variable owns, so it is dropped at the end of line {}. \
             The pointer into it is needed after that.",
            temporary.line()
        ),
        cures,
        ..Reading::default()
    })
}

/// If the node in `name` was stored in a link above: that line, and a cure that goes through it.
fn through_its_link(at: Code, name: &str) -> Option<(usize, Cure)> {
    let storing = format!(" = Some({name});");
    let mut block = at.lines_up().skip(1).take_while(|line| !line.text().ends_with('{'));
    let stored = block.find(|line| line.text().contains(&storing))?;
    let link = stored.text().split_once(&storing)?.0.trim_start_matches('*');
    let words = "Reach the node through the link that owns it now, with `as_mut`:";
    Some((stored.line(), instead_of(at, name, &format!("{link}.as_mut().unwrap()"), words)?))
}

/// The link that a line such as `while let Some(node) = link.take()` takes its node from.
fn taken_from(binding: Code<'_>) -> Option<&str> {
    let line = binding.whole_line();
    bound_by(line).and(line.between(" = ", &[".take()"])).map(Code::text)
}

/// A cure that reaches a node by `pointer`, where the code at `at` has the variable `name`.
pub fn instead_of(at: Code, name: &str, pointer: &str, words: &str) -> Option<Cure> {
    let (borrow, place) = at.text().split_at(at.text().rfind([' ', '&']).map_or(0, |it| it + 1));
    match place.strip_prefix(name)? {
        "" => Some(at.cure(pointer, words)),
        fields if fields.starts_with('.') => {
            Some(at.cure(format!("{borrow}{pointer}{fields}"), words))
        }
        _ => None,
    }
}
