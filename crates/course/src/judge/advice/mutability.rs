//! Errors about changing something through a name or a pointer that only allows reading.

use super::error::{Code, Error, bound_by};
use super::{Reading, WALKING};

/// Ways to borrow for reading, each with its twin for changing.
const TWINS: &[(&str, &str)] = &[
    (".as_ref()", ".as_mut()"),
    (".as_deref()", ".as_deref_mut()"),
    (".iter()", ".iter_mut()"),
    (".get(", ".get_mut("),
    (".borrow()", ".borrow_mut()"),
    ("&", "&mut "),
];

pub fn not_mutable(error: &Error) -> Option<Reading> {
    let (at, line) = (error.at, error.at.line());
    if error.says("not declared as mutable") || error.says("immutable variable") {
        let (declared, cure) = error.suggestion("mutable", "Declare it with `mut`:")?;
        let name =
            declared.after().text().split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        return Some(Reading {
            cause: format!(
                "Line {line} changes `{name}` or a part of it, but line {} declares it without `mut`.",
                declared.line()
            ),
            cures: vec![cure],
            ..Reading::default()
        });
    }
    if !error.says("`&` reference") && !error.says("dereference of `Ref<") {
        return None;
    }

    let mut reading = Reading {
        cause: format!("Line {line} makes a change through a pointer that only allows reading."),
        ..Reading::default()
    };
    let taking = at.whole_line().find(&format!("{}.take()", at.text()));
    let only_look =
        |new| Some(taking?.cure(new, "`take` would empty the link. To look, borrow it:"));
    match error.suggestion("mutable reference", "Borrow with `&mut`:") {
        // `rustc` would change the signature, which the check relies on.
        Some((declared, _)) if declared.whole_line().is_signature() => {
            reading.cause += &format!(
                " The signature at line {} promises the caller that nothing changes.",
                declared.line()
            );
            reading.cures.extend(only_look(format!("&{}", at.text())));
            reading.section = taking.and(Some(WALKING));
        }
        Some((_, cure)) => reading.cures.push(cure),
        None => {
            let opens =
                |it: Code| ["for ", "match "].iter().any(|word| it.text().starts_with(word));
            let is_origin = |it: &Code| it.line() == line || bound_by(*it).is_some() || opens(*it);
            for origin in at.lines_up().filter(is_origin) {
                let twins = TWINS.iter().filter_map(|(old, new)| Some((origin.find(old)?, *new)));
                let twins = twins.filter(|(old, _)| !old.after().text().starts_with("mut "));
                reading
                    .cures
                    .extend(twins.map(|(old, new)| old.cure(new, "Borrow it for changing:")));
            }
            if reading.cures.is_empty() {
                reading.cures.extend(only_look(format!("{}.as_ref()", at.text())));
            }
        }
    }
    Some(reading)
}
