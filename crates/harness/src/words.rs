//! Small pieces of English.

use crate::Tag;

/// `a`, `a and b`, `a, b and c`, or `a, b and 7 more`.
pub fn names(tags: &[Tag]) -> String {
    let name =
        |tag: &Tag| if tag.is_sentinel() { "the sentinel".into() } else { tag.name().to_owned() };
    match tags {
        [] => "nothing".to_owned(),
        [one] => name(one),
        [a, b] => format!("{} and {}", name(a), name(b)),
        [a, b, c] => format!("{}, {} and {}", name(a), name(b), name(c)),
        [a, b, rest @ ..] => format!("{}, {} and {} more", name(a), name(b), rest.len()),
    }
}

/// The same, followed by the form of a verb that suits: `a is`, `a and b are`.
pub fn names_with(tags: &[Tag], one: &str, many: &str) -> String {
    format!("{} {}", names(tags), if tags.len() == 1 { one } else { many })
}

/// `1 node`, `2 nodes`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `twice`, `3 times`.
pub fn times(count: usize) -> String {
    if count == 2 { "twice".to_owned() } else { format!("{count} times") }
}

/// `first` for index 0, and so on.
pub fn ordinal(index: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth"];
    words.get(index).map_or(format!("number {}", index + 1), |word| (*word).to_owned())
}

/// No more than the first `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
