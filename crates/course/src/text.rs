//! Laying text out for a terminal.

/// The width that everything is written for.
pub const COLUMNS: usize = 80;

/// Wraps long lines, and indents every line by two columns. The result ends in a line break.
pub fn paragraph(text: &str) -> String {
    let fill = |line: &str| {
        // What is set in, such as a line of code, goes on further in still.
        let rest = if line.starts_with("    ") { "        " } else { "" };
        // A path that is broken at a hyphen can't be clicked.
        let options = textwrap::Options::new(COLUMNS - 2).subsequent_indent(rest);
        textwrap::fill(
            line,
            options
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .word_separator(textwrap::WordSeparator::AsciiSpace),
        )
    };
    indented(&Vec::from_iter(text.trim_matches('\n').split('\n').map(fill)).join("\n"))
}

/// Indents every line by two columns. The result ends in a line break.
pub fn indented(text: &str) -> String {
    textwrap::indent(text.trim_end(), "  ") + "\n"
}

/// Keeps what a learner's program printed from moving the cursor or changing colours.
pub fn harmless(text: &str) -> String {
    let is_harmful = |c: char| c.is_control() && c != '\n';
    text.replace('\t', "    ").replace("\r\n", "\n").replace(is_harmful, "�")
}

/// The first `lines` lines, each cut to a sane length, with a note of how many are left out.
pub fn excerpt(text: &str, lines: usize) -> String {
    let mut kept: Vec<String> =
        text.lines().take(lines).map(|line| line.chars().take(200).collect()).collect();
    match text.lines().count().saturating_sub(lines) {
        0 => {}
        more => kept.push(format!("… and {more} more lines")),
    }
    kept.join("\n")
}

/// Colours the lines that matter most. `anstream` removes the colours where they aren't wanted.
pub fn coloured(text: &str) -> String {
    let paint = |line: &str| {
        let start = line.trim_start();
        let style = match start.chars().next() {
            Some('✓') => "1;32",
            Some('✗') => "1;31",
            Some('○') => "1;33",
            _ if start.starts_with("error") => "1;31",
            _ if start.starts_with("warning") => "33",
            _ if start.starts_with("yours ") || start.starts_with("Hint ") => "1",
            _ => return format!("{line}\n"),
        };
        format!("\x1b[{style}m{line}\x1b[0m\n")
    };
    text.lines().map(paint).collect()
}
