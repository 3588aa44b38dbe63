//! Fits `rustc`'s drawing of an error into a verdict's width.
//!
//! `rustc` shortens most lines of code that it quotes, but not its own words. A terminal would wrap
//! those into the margin, and through the lines that lead from a label up to its carets.

use textwrap::{Options, WordSplitter};

use crate::text::COLUMNS;

const WIDTH: usize = COLUMNS - 2;
/// A label that starts too far to the right goes on further left, where it has this much room.
const NARROWEST: usize = 24;

pub fn fit(rendered: &str) -> String {
    let lines = Vec::from_iter(rendered.lines());
    let below = |index: usize| lines.get(index + 1).copied().unwrap_or_default();
    lines.iter().enumerate().map(|(index, line)| fit_line(line, below(index)) + "\n").collect()
}

fn fit_line(line: &str, below: &str) -> String {
    let trimmed = line.trim_start();
    if let Some((start, path)) = line.split_once("--> /rustc/") {
        // The standard library's files are named after a long hash, and aren't on disk there.
        return format!("{start}--> {}", path.split_once('/').map_or(path, |(_, rest)| rest));
    } else if line.chars().count() <= WIDTH || trimmed.starts_with("-->") {
        return line.to_owned();
    } else if trimmed.starts_with(|c: char| c.is_ascii_digit()) {
        return cut(line);
    }

    // The margin, the carets and the lines to other labels all come before the words.
    let (drawing, words) =
        line.split_at(line.find(|c| !" |^-+~_/=".contains(c)).unwrap_or(line.len()));
    let leads_down = |(at, c)| c != ' ' && below.as_bytes().get(at) == Some(&b'|') || c == '|';
    let bar = |place| if leads_down(place) { '|' } else { ' ' };
    let mut margin: String = drawing.char_indices().map(bar).collect();
    let (mut above, mut lead) = (String::new(), drawing.to_owned());
    if words.is_empty() {
        return cut(line);
    } else if margin.len() > WIDTH - NARROWEST {
        above = cut(drawing.trim_end()) + "\n";
        margin.truncate(WIDTH - NARROWEST);
        lead.clone_from(&margin);
    } else if margin.is_empty() {
        margin = "  ".to_owned();
    }
    let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    above + &textwrap::fill(words, options.initial_indent(&lead).subsequent_indent(&margin))
}

/// Code can't be wrapped, since the marks under it would no longer line up.
fn cut(line: &str) -> String {
    match line.chars().count() > WIDTH {
        true => line.chars().take(WIDTH - 1).chain(['…']).collect(),
        false => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_label_goes_on_under_itself_and_keeps_the_lines_to_other_labels() {
        let label = "   |     ---- ^^^^ move occurs because `*link` has a type that does not implement Copy";
        assert_eq!(
            Vec::from_iter(fit(&format!("{label}\n   |     |")).lines()),
            [
                "   |     ---- ^^^^ move occurs because `*link` has a type that does not",
                "   |     |         implement Copy",
                "   |     |"
            ]
        );
    }

    #[test]
    fn carets_far_to_the_right_stay_put_and_their_label_goes_below() {
        let carets = format!("   |{}^^^^", " ".repeat(70));
        let fitted = fit(&format!("{carets} value used here after move"));
        assert_eq!(fitted.lines().next(), Some(&carets[..]));
        assert!(fitted.lines().all(|line| line.len() <= WIDTH), "{fitted}");
        assert!(fitted.ends_with("move\n"));
    }
}
