//! Errors in lists whose links are indices.

use super::Reading;
use super::error::{Code, Error};

/// An index is followed as if it were a pointer: `self.front.next`.
pub fn field_of_an_index(error: &Error) -> Option<Reading> {
    let (field, index) = (error.at.text(), error.at.receiver()?);
    if !error.says("`usize`") || !["next", "prev", "element", "links"].contains(&field) {
        return None;
    }
    let words = "An index leads nowhere by itself. Look it up in the array:";
    let array = error.at.all_lines().find_map(array_of_nodes)?;
    Some(Reading {
        cause: format!(
            "Line {} asks `{}` for `{field}`, but that is only the index of a slot.",
            error.at.line(),
            index.text()
        ),
        cures: vec![index.cure(format!("self.{array}[{}]", index.text()), words)],
        otherwise: format!("Look the index up in `{array}` first."),
        ..Reading::default()
    })
}

/// The name in a line such as `pub nodes: Vec<Node<T>>,`.
fn array_of_nodes(line: Code<'_>) -> Option<&str> {
    let (name, holds) = line.text().strip_prefix("pub ")?.split_once(": Vec<")?;
    (!holds.starts_with("usize") && !name.contains(' ')).then_some(name)
}

/// A particle of an intrusive list is asked for a link, but not on which of its lists.
pub fn no_list_chosen(error: &Error) -> Option<Reading> {
    let field = error.at.text();
    let owner = error.quoted_after("on type")?.trim_start_matches("&mut ").trim_start_matches('&');
    let is_intrusive = error.at.all_lines().any(|line| line.text().contains("links: [Links;"));
    let has_links = owner.starts_with("[Links;") || owner.starts_with("Particle");
    (is_intrusive && has_links && ["next", "prev"].contains(&field)).then(|| Reading {
        cause: format!(
            "Line {} asks for `{field}`, but a particle has one for each of its lists.",
            error.at.line()
        ),
        otherwise: format!("Say which list you mean, with an index: `links[…].{field}`."),
        ..Reading::default()
    })
}
