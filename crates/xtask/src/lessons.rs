//! Keeps the code blocks of a lesson true.
//!
//! A comment just above a fenced block says where the block comes from:
//!
//! | comment | the block |
//! | --- | --- |
//! | `diagram` and a sketch | is that diagram |
//! | `verdict EXERCISE ANSWER` | is the verdict on that answer, or on the `starter` |
//! | `steps EXERCISE ANSWER` | is the step-by-step view of that verdict |
//! | `source EXERCISE TEXT` | is the item of the solution whose first line contains the text |
//! | `given EXERCISE` | is Rust that may use all that the solved exercise defines |
//! | `output` | is what the Rust block above it prints, or the compiler's error |
//!
//! Every other `rust` block must compile and run, unless it is marked `rust,compile_fail`, when it
//! must not compile. One with no `fn main` is taken as the body of one.

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use sparklist_course::{Attempt, Checker, Course, Exercise, Outcome, Snippet, Verdict};

use crate::sketch;

struct Block<'a> {
    /// All from the end of the block before, up to and including the opening fence.
    before: &'a str,
    comment: &'a str,
    language: &'a str,
    body: &'a str,
}

/// The lesson with every generated block made afresh. It is an error if its code is broken.
pub fn refreshed(lesson: &str, course: &Course, checker: &Checker) -> Result<String> {
    let (blocks, rest) = split(lesson)?;
    let results: Vec<_> = blocks.par_iter().map(|block| block.evaluate(course, checker)).collect();
    let mut text = String::new();
    let mut output = None;
    for (block, result) in blocks.iter().zip(results) {
        text += block.before;
        let line = text.lines().count();
        let body = match result.with_context(|| format!("the block at line {line}"))? {
            Made::Body(body) => body,
            Made::Output(printed) => {
                output = Some(printed);
                block.body.to_owned()
            }
            Made::LastOutput => output.take().with_context(|| format!("line {line}: no code"))?,
        };
        // Each release of rustc words its errors a little differently. The code is what matters.
        let is_same_error =
            error_code(&body).is_some() && error_code(&body) == error_code(block.body);
        text += if is_same_error { block.body } else { &body };
    }
    Ok(text + rest)
}

fn error_code(text: &str) -> Option<&str> {
    Some(text.split_once("error[")?.1.split_once(']')?.0)
}

fn split(lesson: &str) -> Result<(Vec<Block<'_>>, &str)> {
    let mut blocks = Vec::new();
    let (mut rest, mut skip) = (lesson, 0);
    while let Some(fence) = rest[skip..].find("\n```").map(|at| at + skip) {
        let (language, _) = rest[fence + 4..].split_once('\n').context("a fence ends the file")?;
        let start = fence + 4 + language.len() + 1;
        let length = rest[start - 1..].find("\n```").context("a code block is never closed")?;
        let comment = rest[..fence].trim_end().strip_suffix("-->");
        let comment =
            comment.and_then(|text| text.rsplit_once("<!--")).map_or("", |(_, text)| text);
        let (before, body) = (&rest[..start], &rest[start..start + length]);
        blocks.push(Block { before, comment: comment.trim(), language, body });
        (rest, skip) = (&rest[start + length..], "```".len());
    }
    Ok((blocks, rest))
}

enum Made {
    Body(String),
    Output(String),
    LastOutput,
}

impl Block<'_> {
    fn evaluate(&self, course: &Course, checker: &Checker) -> Result<Made> {
        let (kind, arguments) = first_word(self.comment);
        let (name, detail) = first_word(arguments);
        Ok(match kind {
            "diagram" => Made::Body(sketch::draw(arguments)?),
            "verdict" => Made::Body(verdict(course.find(name)?, detail, checker)?.to_string()),
            "steps" => {
                Made::Body(verdict(course.find(name)?, detail, checker)?.steps.join("\n\n") + "\n")
            }
            "source" => Made::Body(item(&course.find(name)?.solution(), detail)?),
            "given" => Made::Output(self.run(Some(course.find(name)?), checker)?),
            "output" => Made::LastOutput,
            "" if self.language.starts_with("rust") => Made::Output(self.run(None, checker)?),
            "" => Made::Body(self.body.to_owned()),
            other => bail!("`{other}` is not a kind of block"),
        })
    }

    /// What the block prints or, if it is meant not to compile, the error.
    fn run(&self, given: Option<&Exercise>, checker: &Checker) -> Result<String> {
        let mut source = match self.body.contains("fn main(") {
            true => self.body.to_owned(),
            // Left unwrapped, so that an error's line numbers are the block's own.
            false if self.body.starts_with("fn ") && self.language.contains("compile_fail") => {
                format!("{}fn main() {{}}\n", self.body)
            }
            false => format!("fn main() {{\n{}}}\n", self.body),
        };
        if let Some(exercise) = given {
            source += &format!("use given::*;\nmod given {{\n{}}}\n", exercise.solution());
        }
        let crates = given.map_or(&[][..], |exercise| &exercise.about.crates);
        match (Snippet::run(checker, &source, crates)?, self.language.contains("compile_fail")) {
            (Snippet::Printed(output), false) => Ok(output),
            (Snippet::Rejected(errors), true) => Ok(errors + "\n"),
            (Snippet::Printed(_), true) => bail!("it is marked `compile_fail`, but it compiles"),
            (Snippet::Rejected(errors), false) => bail!("it does not compile:\n{errors}"),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn verdict(exercise: &Exercise, answer: &str, checker: &Checker) -> Result<Verdict> {
    let source = match exercise.answers().iter().find(|other| other.name == answer) {
        Some(answer) => exercise.answered(answer)?,
        None if answer == "starter" => exercise.starter(),
        None => bail!("{} has no answer named `{answer}`", exercise.name),
    };
    let verdict = checker.check(&Attempt::new(exercise, &source))?;
    ensure!(verdict.outcome != Outcome::DoesNotFit, "the check is broken:\n{verdict}");
    Ok(verdict)
}

/// The item that starts on the first line with `text` in it, with the comments above it.
fn item(source: &str, text: &str) -> Result<String> {
    let lines: Vec<&str> = source.lines().collect();
    let is_remark = |line: &str| ["//", "#["].iter().any(|mark| line.trim().starts_with(mark));
    let at = lines.iter().position(|line| line.contains(text) && !is_remark(line));
    let at = at.with_context(|| format!("no line of the solution has `{text}`"))?;
    let indent = |line: &str| line.len() - line.trim_start().len();
    let ends_it = |line: &&str| indent(line) == indent(lines[at]) && line.ends_with(['}', ';']);
    let last = at + lines[at..].iter().position(ends_it).context("the item never ends")?;
    let first = at - lines[..at].iter().rev().take_while(|line| is_remark(line)).count();
    Ok(textwrap::dedent(&(lines[first..=last].join("\n") + "\n")))
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::checkout;

    static COURSE: LazyLock<Course> = LazyLock::new(Course::built_in);
    static CHECKER: LazyLock<Checker> = LazyLock::new(|| Checker::new(&checkout()).unwrap());

    #[test]
    fn the_code_and_diagrams_in_the_lessons_are_fresh() {
        for chapter in COURSE.exercises().chunk_by(|a, b| a.chapter == b.chapter) {
            let exercise = &chapter[0];
            let lesson =
                sparklist_io::files::read_text(&checkout().root().join(exercise.lesson())).unwrap();
            let fresh = refreshed(&lesson, &COURSE, &CHECKER).unwrap();
            let stale = lesson.lines().zip(fresh.lines()).find(|(old, new)| old != new);
            assert!(
                lesson == fresh,
                "run `cargo course generate`: {} {stale:?}",
                exercise.lesson()
            );
        }
    }

    #[test]
    fn a_stale_or_broken_block_is_noticed() {
        let refresh = |lesson| refreshed(lesson, &COURSE, &CHECKER);
        let stale =
            "Text.\n```rust\nprintln!(\"{}\", 6 * 7);\n```\n<!-- output -->\n```text\n41\n```\n";
        assert_eq!(refresh(stale).unwrap(), stale.replace("41", "42"));
        assert!(refresh("Text.\n```rust\nlet x: u8 = \"\";\n```\n").is_err());
        assert!(refresh("Text.\n```rust,compile_fail\nlet x = 1;\n```\n").is_err());
        assert!(refresh("<!-- source walk no such line -->\n```rust\n```\n").is_err());
    }
}
