//! The key `o`: our solution, beside the learner's.
//!
//! The lines that the starter gives are the same in both, and are shown once. Between them are the
//! parts that each of us wrote, in two columns.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};
use sparklist_course::Exercise;
use sparklist_course::text::harmless;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// How many given lines to show above the first part: enough for a signature.
const LINES_ABOVE: usize = 2;
/// After this long, the lines are matched up roughly.
const MATCHING_TIME: Duration = Duration::from_millis(500);
const NARROWEST_COLUMN: usize = 16;
const DIVIDER: &str = " │ ";

pub struct Comparison {
    sections: Vec<Section>,
}

enum Section {
    Given(Vec<String>),
    Written { yours: Vec<String>, ours: Vec<String>, is_part: bool },
}

impl Comparison {
    pub fn new(exercise: &Exercise, source: &str) -> Self {
        let source = harmless(source);
        let (ours, in_part): (Vec<&str>, Vec<bool>) = exercise.solution_lines().unzip();
        let yours: Vec<&str> = source.lines().map(str::trim_end).collect();
        // A line of one of our parts matches nothing, so that a part is never split up.
        let our_keys =
            ours.iter().zip(&in_part).map(|(&line, &in_part)| (!in_part).then_some(line));
        let our_keys: Vec<_> = our_keys.collect();
        let your_keys: Vec<_> = yours.iter().copied().map(Some).collect();
        let deadline = Some(Instant::now() + MATCHING_TIME);
        let runs = capture_diff_slices_deadline(Algorithm::Myers, &our_keys, &your_keys, deadline);

        let owned = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
        let section = |run: &DiffOp| match run {
            DiffOp::Equal { .. } => Section::Given(owned(&ours[run.old_range()])),
            _ => Section::Written {
                yours: owned(&yours[run.new_range()]),
                ours: owned(&ours[run.old_range()]),
                is_part: in_part[run.old_range()].contains(&true),
            },
        };
        Self { sections: runs.iter().map(section).collect() }
    }

    pub fn page(&self, width: usize) -> String {
        self.sections.iter().map(|section| section.draw(width)).collect()
    }

    /// The top of the page, down to where it should open: just above the first part.
    pub fn above_first_part(&self, width: usize) -> String {
        let is_part =
            |section: &&Section| matches!(section, Section::Written { is_part: true, .. });
        let above = self.sections.iter().take_while(|section| !is_part(section));
        let above: String = above.map(|section| section.draw(width)).collect();
        let lines: Vec<&str> = above.split_inclusive('\n').collect();
        lines[..lines.len().saturating_sub(LINES_ABOVE)].concat()
    }
}

impl Section {
    fn draw(&self, width: usize) -> String {
        let (yours, ours) = match self {
            Self::Given(lines) => {
                return wrapped(&(lines.join("\n") + "\n"), width).join("\n") + "\n";
            }
            Self::Written { yours, ours, .. } => (dedented(yours), dedented(ours)),
        };
        // Each column has half of the room, and whatever the other doesn't need.
        let room = width.saturating_sub(DIVIDER.chars().count()).max(2 * NARROWEST_COLUMN);
        let needs = |text: &str| {
            text.lines().map(|line| line.chars().count()).fold(NARROWEST_COLUMN, usize::max)
        };
        let left = needs(&yours).min((room / 2).max(room.saturating_sub(needs(&ours))));
        let right = needs(&ours).min(room - left);
        let (yours, ours) = (wrapped(&yours, left), wrapped(&ours, right));

        let mut text = format!("{:─<left$}─┬─{:─<right$}\n", "── yours ", "── ours ");
        for row in 0..yours.len().max(ours.len()) {
            let [yours, ours] =
                [&yours, &ours].map(|rows| rows.get(row).map_or("", String::as_str));
            text += format!("{yours:left$}{DIVIDER}{ours}").trim_end();
            text.push('\n');
        }
        text + &format!("{:─<left$}─┴─{:─<right$}\n", "", "")
    }
}

/// Without the indent that the lines share, and with two spaces to a level, to save room.
fn dedented(lines: &[String]) -> String {
    let halved =
        |line: &str| format!("{}\n", &line[line.bytes().take_while(|&b| b == b' ').count() / 2..]);
    textwrap::dedent(&lines.join("\n")).lines().map(halved).collect()
}

/// A line that is too wide goes on under its own start, after `…`.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let rows = |line: &str| {
        let code = line.trim_start();
        let indent = " ".repeat((line.len() - code.len()).min(width / 2));
        let continued = format!("{indent}… ");
        let options = Options::new(width).initial_indent(&indent).subsequent_indent(&continued);
        let rows = textwrap::wrap(
            code,
            options
                .word_splitter(WordSplitter::NoHyphenation)
                .word_separator(WordSeparator::Custom(pieces)),
        );
        rows.into_iter().map(String::from).collect::<Vec<_>>()
    };
    text.lines().flat_map(rows).collect()
}

/// A line of code can be broken after a space, a dot or an opening bracket.
fn pieces(code: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(code.split_inclusive([' ', '.', '(']).map(Word::from))
}

#[cfg(test)]
mod tests {
    use sparklist_course::Course;

    use super::*;

    #[test]
    fn it_opens_at_the_learners_part_with_ours_beside_it() {
        for exercise in Course::built_in().exercises() {
            let mut lines: Vec<_> = exercise.solution_lines().collect();
            let first = lines.iter().position(|(_, in_part)| *in_part).unwrap();
            let our_word = lines[first].0.trim_start().split([' ', '.', '(']).next().unwrap();
            lines[first].0 = "my_own_line();";
            let source = String::from_iter(lines.iter().map(|(line, _)| format!("{line}\n")));

            let comparison = Comparison::new(exercise, &source);
            let (page, above) = (comparison.page(80), comparison.above_first_part(80));
            let shown = page.strip_prefix(&above).unwrap();
            let row = shown.lines().take(LINES_ABOVE + 2).last().unwrap();
            let (yours, ours) = row.split_once(DIVIDER).expect(&page);
            assert_eq!(yours.trim(), "my_own_line();", "{page}");
            assert!(ours.trim().starts_with(our_word), "{page}");
            let mut columns = page.lines().filter(|line| line.contains('│'));
            assert!(columns.all(|line| line.chars().count() <= 80), "{page}");
        }
    }
}
