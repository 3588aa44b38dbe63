//! Finds the blocks of a Markdown page that can be generated, and fills them in.
//!
//! A block is either fenced code, named by a comment just above it if there is one, or whatever is
//! between the lines `<!-- name -->` and `<!-- /name -->`.

use anyhow::{Context, Result};

const FENCE: &str = "```";

pub struct Block<'a> {
    /// The comment's text, or nothing.
    pub comment: &'a str,
    /// What follows the opening fence. `None` for a block between two comments.
    pub language: Option<&'a str>,
    pub body: &'a str,
    /// The number of the line above the body.
    pub line: usize,
    /// Where in the page the body starts.
    start: usize,
}

pub fn blocks(page: &str) -> Result<Vec<Block<'_>>> {
    let mut blocks = Vec::new();
    let mut at = 0;
    while let Some(opening) = page[at..].split_inclusive('\n').next() {
        let (above, start) = (&page[..at], at + opening.len());
        let line = || above.lines().count() + 1;
        // The closing line's place, counted from the body's start.
        let find = |closing: &str| page.get(start - 1..)?.find(&format!("\n{closing}"));
        let block = |comment, language, length: usize| Block {
            comment,
            language,
            body: &page[start..start + length],
            line: line(),
            start,
        };
        let found = if let Some(language) = opening.strip_prefix(FENCE) {
            let length = find(FENCE);
            let length =
                length.with_context(|| format!("the block at line {} is never closed", line()))?;
            Some(block(last_comment(above).unwrap_or(""), Some(language.trim_end()), length))
        } else {
            let name = last_comment(opening);
            name.and_then(|name| Some(block(name, None, find(&format!("<!-- /{name} -->"))?)))
        };
        at = found.as_ref().map_or(start, |block| {
            let end = start + block.body.len();
            end + page[end..].split_inclusive('\n').next().map_or(0, str::len)
        });
        blocks.extend(found);
    }
    Ok(blocks)
}

/// The page with a new body in each block for which `make` gives one. Blocks come in order.
pub fn filled(
    page: &str,
    mut make: impl FnMut(&Block) -> Result<Option<String>>,
) -> Result<String> {
    let (mut text, mut copied) = (String::new(), 0);
    for block in blocks(page)? {
        let body = make(&block).with_context(|| format!("the block at line {}", block.line))?;
        let Some(body) = body else { continue };
        text += &page[copied..block.start];
        // Markdown needs a blank line between a comment and a table or a list.
        text += &if block.language.is_some() { body } else { format!("\n{}\n\n", body.trim()) };
        copied = block.start + block.body.len();
    }
    Ok(text + &page[copied..])
}

/// The comment that the text ends with.
fn last_comment(text: &str) -> Option<&str> {
    Some(text.trim_end().strip_suffix("-->")?.rsplit_once("<!--")?.1.trim())
}

#[cfg(test)]
mod tests {
    fn fill(page: &str) -> anyhow::Result<String> {
        super::filled(page, |block| Ok((block.comment == "a b").then(|| "new\n".to_owned())))
    }

    #[test]
    fn only_the_fenced_block_under_the_comment_changes() {
        let page =
            |body| format!("```sh\nkept\n```\n<!-- a b -->\n```text\n{body}```\n```\nkept\n```");
        assert_eq!(fill(&page("old\nlines\n")).unwrap(), page("new\n"));
        assert_eq!(fill(&page("")).unwrap(), page("new\n"));
    }

    #[test]
    fn only_the_text_between_the_named_comments_changes() {
        let page =
            |body| format!("<!-- a b -->\n{body}<!-- /a b -->\n<!-- a -->\nkept\n<!-- /a -->");
        assert_eq!(fill(&page("old\n```\n")).unwrap(), page("\nnew\n\n"));
        assert_eq!(fill(&page("\nnew\n\n")).unwrap(), page("\nnew\n\n"));
    }

    #[test]
    fn a_block_with_no_end_does_not_swallow_the_page() {
        assert_eq!(fill("<!-- a b -->\nprose é").unwrap(), "<!-- a b -->\nprose é");
        assert!(fill("<!-- a b -->\n```text\nnever closed\n").is_err());
        assert!(fill("```é").is_err());
    }
}
