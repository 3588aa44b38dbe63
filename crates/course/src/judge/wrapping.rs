//! Fits `rustc`'s drawing of an error into a verdict's width.
//!
//! `rustc` shortens the lines of code that it quotes, but not its own words. A terminal would wrap
//! those into the margin, and through the lines that lead from a label up to its carets.

use crate::text::COLUMNS;

const WIDTH: usize = COLUMNS - 2;
/// A label that starts too far to the right goes on further left, where it has this much room.
const NARROWEST: usize = 24;

pub fn fit(rendered: &str) -> String {
    rendered.lines().map(|line| fit_line(line) + "\n").collect()
}

fn fit_line(line: &str) -> String {
    let trimmed = line.trim_start();
    let is_code = trimmed.starts_with(|c: char| c.is_ascii_digit());
    if line.chars().count() <= WIDTH || is_code || trimmed.starts_with("-->") {
        return line.to_owned();
    }
    // The margin, the carets and the lines to other labels all come before the words.
    let (drawing, words) = line.split_at(line.find(|c| !" |^-_/=".contains(c)).unwrap_or(0));
    let mut margin: String = drawing.chars().map(|c| if c == '|' { c } else { ' ' }).collect();
    let mut lead = drawing.to_owned();
    let mut above = String::new();
    if margin.len() > WIDTH - NARROWEST {
        above = format!("{}\n", drawing.trim_end());
        margin.truncate(WIDTH - NARROWEST);
        lead.clone_from(&margin);
    } else if margin.is_empty() {
        margin = "  ".to_owned();
    }
    let options = textwrap::Options::new(WIDTH).initial_indent(&lead).subsequent_indent(&margin);
    above + &textwrap::fill(words, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_label_goes_on_under_itself_and_keeps_the_lines_to_other_labels() {
        let label = "   |     |    ^^^^ move occurs because `*link` has a type that does not implement Copy";
        assert_eq!(
            fit(label),
            "   |     |    ^^^^ move occurs because `*link` has a type that does not\n   \
             |     |         implement Copy\n"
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
