//! Fills in the fenced blocks of a page. A comment on the line above says what belongs in one:
//!
//! | comment | the block |
//! | --- | --- |
//! | `sparklist ARGUMENTS` | is what that command prints |
//! | `list LETTERS CALLS` | is a real list of those letters, before and after the last call |
//! | `source FILE TEXT` | is the item in that file whose first line contains the text |

use anyhow::{Context, Result};

/// The page with each block replaced by what `make` gives for its comment's first word and rest.
pub fn refreshed(page: &str, make: impl Fn(&str, &str) -> Result<String>) -> Result<String> {
    let mut text = String::new();
    let mut lines = page.split_inclusive('\n');
    while let Some(line) = lines.next() {
        text += line;
        let comment = line.strip_prefix("<!-- ").and_then(|line| line.strip_suffix(" -->\n"));
        let Some((kind, arguments)) = comment.and_then(|text| text.split_once(' ')) else {
            continue;
        };
        let is_fence = |line: &&str| line.starts_with("```");
        let fences = lines.next().filter(is_fence).zip(lines.find(is_fence));
        let (opening, closing) =
            fences.with_context(|| format!("no block after {}", line.trim()))?;
        text += opening;
        text += &make(kind, arguments).with_context(|| line.trim().to_owned())?;
        text += closing;
    }
    Ok(text)
}

/// An item of a source file, from the line with the text in it to the brace that closes it.
pub fn source(arguments: &str) -> Result<String> {
    let (file, wanted) = arguments.split_once(' ').context("expected a file and some text")?;
    let code = std::fs::read_to_string(file)?;
    let lines: Vec<_> = code.lines().skip_while(|line| !line.contains(wanted)).collect();
    let first = lines.first().context("no line has that text")?;
    let indent = &first[..first.len() - first.trim_start().len()];
    let lines: Vec<_> =
        lines.iter().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect();
    let last = lines.iter().position(|line| *line == "}").context("the item never ends")?;
    Ok(lines[..=last].join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::refreshed;

    fn fill(page: &str) -> anyhow::Result<String> {
        refreshed(page, |kind, arguments| Ok(format!("{arguments} {kind}\n")))
    }

    #[test]
    fn only_a_block_under_a_comment_is_replaced() {
        let page = |body| format!("```sh\nkept\n```\n<!-- a b c -->\n```text\n{body}```\nend\n");
        assert_eq!(fill(&page("old\nlines\n")).unwrap(), page("b c a\n"));
        assert_eq!(fill(&page("")).unwrap(), page("b c a\n"));
    }

    #[test]
    fn a_comment_without_a_whole_block_is_an_error() {
        assert!(fill("<!-- a b -->\nwords\n```text\n```\n").is_err());
        assert!(fill("<!-- a b -->\n```text\nnever closed\n").is_err());
    }
}
