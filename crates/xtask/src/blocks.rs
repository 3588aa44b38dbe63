//! Keeps the code blocks of a page true.
//!
//! A comment just above a fenced block says where the block comes from:
//!
//! | comment | the block |
//! | --- | --- |
//! | `diagram` and a sketch | is that diagram |
//! | `list LETTERS CALLS` | is a real list of those letters, before and after the last call |
//! | `sparklist ARGUMENTS` | is what that command prints |
//! | `verdict EXERCISE ANSWER` | is the verdict on that answer, or on the `starter` |
//! | `steps EXERCISE ANSWER` | is every step of that answer's case, or of the `solution`'s |
//! | `debugger EXERCISE ANSWER` | is the debugger's screen, at the line that the verdict quotes |
//! | `source EXERCISE TEXT` | is the item of the solution whose first line contains the text |
//! | `source FILE TEXT` | is the same, from a file of the repository |
//! | `file FILE` | is that whole file |
//! | `given EXERCISE` | is Rust that may use all that the solved exercise defines |
//! | `output` | is what the Rust block above it prints, or the compiler's error |
//! | `tested: NAME` | is left alone: a script in `.ci/checks` runs it |
//!
//! In a lesson, every other `rust` block must compile and run, unless it is marked
//! `rust,compile_fail`, when it must not compile. One with no `fn main` is taken as the body of one.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use sparklist_course::debugger::Recording;
use sparklist_course::{Attempt, Checker, Checkout, Course, Exercise, Outcome, Snippet, Verdict};
use sparklist_io::files;

use crate::markdown::{self, Block};
use crate::{list, sketch};

/// What blocks are made from.
pub struct Sources<'a> {
    pub checkout: &'a Checkout,
    pub course: &'a Course,
    pub checker: &'a Checker,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Lesson,
    /// Its unmarked Rust may be fragments, and is not run.
    Other,
}

/// The height of the debugger's screen in a page.
const DEBUGGER_ROWS: usize = 17;

enum Made {
    Nothing,
    Body(String),
    /// The block stays as it is, and printed this.
    Output(String),
    LastOutput,
}

impl Sources<'_> {
    /// The page with every generated block made afresh. It is an error if its code is broken.
    pub fn refreshed(&self, text: &str, page: Page) -> Result<String> {
        let blocks = markdown::blocks(text)?;
        let made: Vec<_> = blocks.par_iter().map(|block| self.make(block, page)).collect();
        let (mut made, mut output) = (made.into_iter(), None);
        markdown::filled(text, |block| {
            let body = match made.next().expect("these are the same blocks")? {
                Made::Nothing => return Ok(None),
                Made::Body(body) => body,
                Made::Output(printed) => {
                    output = Some(printed);
                    return Ok(None);
                }
                Made::LastOutput => output.take().context("there is no code above it")?,
            };
            // Each release of rustc words its errors a little differently. The code is what matters.
            let is_same_error =
                error_code(&body).is_some() && error_code(&body) == error_code(block.body);
            Ok((!is_same_error).then_some(body))
        })
    }

    fn make(&self, block: &Block, page: Page) -> Result<Made> {
        let Self { checkout, course, checker } = self;
        let Some(language) = block.language else { return Ok(Made::Nothing) };
        let (kind, arguments) = first_word(block.comment);
        let (name, detail) = first_word(arguments);
        Ok(match kind {
            "diagram" => Made::Body(sketch::draw(arguments)?),
            "list" => Made::Body(list::diagram(arguments)?),
            "sparklist" => Made::Body(sparklist(checkout.root(), arguments)?),
            "verdict" => Made::Body(debugged(course.find(name)?, detail, checker)?.0.to_string()),
            "steps" => Made::Body(debugged(course.find(name)?, detail, checker)?.1?.printed()),
            "debugger" => {
                let recording = debugged(course.find(name)?, detail, checker)?.1?;
                let step = recording.quote().context("no line is quoted")?.step;
                Made::Body(recording.page(step, "in your code", 80, DEBUGGER_ROWS))
            }
            "file" => {
                Made::Body(files::read_text(&checkout.root().join(name)).context(name.to_owned())?)
            }
            "source" if name.ends_with(".rs") => {
                let source = files::read_text(&checkout.root().join(name));
                Made::Body(item(&source.with_context(|| format!("can't read {name}"))?, detail)?)
            }
            "source" => Made::Body(item(&course.find(name)?.solution(), detail)?),
            "given" => Made::Output(block.run(Some(course.find(name)?), checker)?),
            "output" => Made::LastOutput,
            "" if page == Page::Lesson && language.starts_with("rust") => {
                Made::Output(block.run(None, checker)?)
            }
            "" | "tested:" => Made::Nothing,
            // The end of a block between two comments, which happens to be just above this one.
            _ if kind.starts_with('/') => Made::Nothing,
            other => bail!("`{other}` is not a kind of block"),
        })
    }
}

fn error_code(text: &str) -> Option<&str> {
    Some(text.split_once("error[")?.1.split_once(']')?.0)
}

/// Runs the real command, and returns what it prints.
pub fn sparklist(root: &Path, arguments: &str) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package", "sparklist", "--"]).args(arguments.split(' '));
    let output =
        cargo.current_dir(root).stderr(Stdio::inherit()).output().context("can't run cargo")?;
    ensure!(output.status.success(), "`sparklist {arguments}` failed");
    Ok(String::from_utf8(output.stdout)?)
}

impl Block<'_> {
    /// What the block prints or, if it is meant not to compile, the error.
    fn run(&self, given: Option<&Exercise>, checker: &Checker) -> Result<String> {
        let must_fail = self.language.is_some_and(|language| language.contains("compile_fail"));
        let mut source = match self.body.contains("fn main(") {
            true => self.body.to_owned(),
            // Left unwrapped, so that an error's line numbers are the block's own.
            false if self.body.starts_with("fn ") && must_fail => {
                format!("{}fn main() {{}}\n", self.body)
            }
            false => format!("fn main() {{\n{}}}\n", self.body),
        };
        if let Some(exercise) = given {
            source += &format!("use given::*;\nmod given {{\n{}}}\n", exercise.solution());
        }
        let crates = given.map_or(&[][..], |exercise| &exercise.about.crates);
        match (Snippet::run(checker, &source, crates)?, must_fail) {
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

/// The verdict on an answer, with its quoted line, and the steps of its case.
fn debugged(
    exercise: &Exercise,
    answer: &str,
    checker: &Checker,
) -> Result<(Verdict, Result<Recording>)> {
    let source = match exercise.answers().iter().find(|other| other.name == answer) {
        Some(answer) => exercise.answered(answer)?,
        None if answer == "solution" => exercise.solution(),
        None if answer == "starter" => exercise.starter(),
        None => bail!("{} has no answer named `{answer}`", exercise.name),
    };
    let attempt = Attempt::new(exercise, &source);
    let mut verdict = checker.check(&attempt)?;
    ensure!(verdict.outcome != Outcome::DoesNotFit, "the check is broken:\n{verdict}");
    let recording = checker.debug(&attempt, &mut verdict);
    Ok((verdict, recording))
}

/// The item that starts on the first line with `text` in it, with the comments above it.
fn item(source: &str, text: &str) -> Result<String> {
    let lines: Vec<&str> = source.lines().collect();
    let is_remark = |line: &str| ["//", "#["].iter().any(|mark| line.trim().starts_with(mark));
    let at = lines.iter().position(|line| line.contains(text) && !is_remark(line));
    let at = at.with_context(|| format!("no line has `{text}`"))?;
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

    fn refresh(lesson: &str) -> Result<String> {
        let sources = Sources { checkout: &checkout(), course: &COURSE, checker: &CHECKER };
        sources.refreshed(lesson, Page::Lesson)
    }

    /// `cargo xtask generate --check` does this for every lesson.
    #[test]
    fn the_code_and_diagrams_in_the_first_lesson_are_fresh() {
        let path = COURSE.exercises()[0].lesson();
        let lesson = files::read_text(&checkout().root().join(&path)).unwrap();
        let fresh = refresh(&lesson).unwrap();
        let stale = lesson.lines().zip(fresh.lines()).find(|(old, new)| old != new);
        assert!(lesson == fresh, "run `cargo course generate`: {path} {stale:?}");
    }

    #[test]
    fn a_stale_or_broken_block_is_noticed() {
        let stale =
            "Text.\n```rust\nprintln!(\"{}\", 6 * 7);\n```\n<!-- output -->\n```text\n41\n```\n";
        assert_eq!(refresh(stale).unwrap(), stale.replace("41", "42"));
        assert!(refresh("Text.\n```rust\nlet x: u8 = \"\";\n```\n").is_err());
        assert!(refresh("Text.\n```rust,compile_fail\nlet x = 1;\n```\n").is_err());
        assert!(refresh("<!-- source walk no such line -->\n```rust\n```\n").is_err());
    }
}
