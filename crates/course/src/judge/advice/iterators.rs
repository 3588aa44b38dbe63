//! Errors in the declaration of an iterator that borrows its list.

use super::error::{Code, Error};
use super::{Cure, LENDING, Reading};

/// These errors have no code.
pub const NO_LIFETIME: [&str; 3] = [
    "missing lifetime in associated type",
    "is declared without lifetime parameters",
    "signature doesn't match `trait` item signature",
];

pub fn no_lifetime(error: &Error) -> Option<Reading> {
    let item = error.at.item();
    let (header, body) = item.split_first()?;
    let is_struct = header.text().trim_start_matches("pub ").starts_with("struct Iter");
    let is_impl =
        ["Iterator for Iter", "IntoIterator for &"].iter().any(|it| header.text().contains(it));
    if !is_struct && !is_impl {
        return None;
    }
    // Each piece of code that has to name the lifetime, other than the header.
    let declaration = |line: &Code<'_>| match line.text() {
        text if is_struct => text.ends_with(','),
        text => text.starts_with("type "),
    };
    let results =
        body.iter().filter(|it| it.is_signature()).filter_map(|it| it.between("->", &["{"]));
    let pieces = body.iter().copied().filter(declaration).chain(results);
    let mut edits = Vec::new();
    for piece in [*header].into_iter().chain(pieces) {
        let new = with_lifetime(piece);
        edits.extend((new != piece.text()).then(|| piece.becomes(new)));
    }
    let words = "Name that lifetime `'a`, on the iterator and on each reference:";
    (!edits.is_empty()).then(|| Reading {
        cause: format!(
            "The iterator borrows the list, and so do the references that it returns. Line {} \
             doesn't say for how long.",
            error.at.line()
        ),
        cures: vec![Cure { words: words.to_owned(), edits }],
        otherwise: "Name that lifetime, as in `Iter<'a, T>` and `&'a T`, and use the same name in \
                    the `struct` and in its `impl`."
            .to_owned(),
        section: Some(LENDING),
    })
}

/// The code, with `'a` on each reference, and on each `impl` and borrowing type that lacks it.
fn with_lifetime(code: Code) -> String {
    let borrowing = code.all_lines().filter_map(|line| line.between("struct ", &["<'"]));
    let declared = code.between("struct ", &["<"]);
    let mut text = code.text().replace("'_", "'a");
    let names = borrowing.chain(declared).map(Code::text).chain(["impl"]);
    for name in names {
        text = format!(" {text}")
            .replace(&format!(" {name}<T"), &format!(" {name}<'a, T"))
            .split_off(1);
    }
    let with_name =
        |rest: &str| format!("&{}{rest}", if rest.starts_with('\'') { "" } else { "'a " });
    let mut parts = text.split('&');
    parts.next().into_iter().map(String::from).chain(parts.map(with_name)).collect()
}

/// `into_iter` returns a type that its callers can't name.
pub fn private(error: &Error) -> Option<Reading> {
    let declared =
        error.labelled("declared as private").filter(|it| it.text().starts_with("struct"))?;
    let name = error.quoted_after("private type")?;
    Some(Reading {
        cause: format!(
            "Line {} gives `{name}` to code outside this file, but it is private.",
            error.at.line()
        ),
        cures: vec![declared.cure(
            format!("pub {}", declared.text()),
            "Make it `pub`. Its fields can stay private:",
        )],
        ..Reading::default()
    })
}
