//! One exercise, and the starter and answers that are derived from its solution.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::Files;
use crate::chapter::Chapter;

const BEGIN: &str = "// BEGIN SOLUTION";
const END: &str = "// END SOLUTION";
const STARTER: &str = "// STARTER:";

/// An exercise: a folder such as `2-the-list/02-push_and_pop`.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// Its name, which progress is kept by: `push_and_pop`.
    pub name: String,
    /// Its chapter's number.
    pub chapter: u32,
    /// Its chapter's folder: `2-the-list`.
    pub chapter_folder: String,
    /// Its own folder, inside the content's: `2-the-list/02-push_and_pop`.
    pub folder: String,
    /// Its `exercise.toml`.
    pub about: About,
    /// Its `check.rs`.
    pub check: String,
    /// Its `play.rs`: the adapter that makes a storage of the learner's code.
    pub play: Option<String>,
    /// Its `bench.rs`: a program that times the learner's code on the exercise's own workload.
    pub bench: Option<String>,
    /// Modules that any check or play adapter can name with `mod`.
    pub shared: Arc<Files>,
    about_chapter: Chapter,
    pieces: Vec<Piece>,
    answers: Answers,
}

/// `exercise.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct About {
    /// What the learner is asked to do.
    pub task: String,
    #[serde(default)]
    section: String,
    /// A nudge, the idea, and nearly the code. A private exercise needs none.
    #[serde(default)]
    pub hints: [String; 3],
    points: Option<NonZero<u16>>,
    /// The name of the starter's verdict, if it isn't that a `todo!()` was reached.
    pub starter_fails: Option<String>,
    /// Libraries that it may use: features of `crates/exercises`.
    #[serde(default)]
    pub crates: Vec<String>,
    /// The scene that `play` shows, if not `festival`.
    pub scene: Option<String>,
    /// Whether the play adapter is a whole storage, worth timing.
    #[serde(default)]
    pub bench: bool,
}

/// `answers.toml`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Answers {
    #[serde(default)]
    answer: Vec<Answer>,
}

/// Another answer to an exercise, written as changes to the solution, that tests the check.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// A short name for it.
    pub name: String,
    /// The name that its verdict must give. Without one, the answer is right and must pass.
    pub mistake: Option<String>,
    /// Words that its verdict must contain.
    #[serde(default)]
    pub says: Vec<String>,
    /// New code for the learner's parts, which are numbered from 1.
    #[serde(default)]
    parts: BTreeMap<String, String>,
    /// Pairs of old and new text. The old must occur exactly once.
    #[serde(default)]
    replace: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
enum Piece {
    Given(String),
    Part { solved: String, starter: String },
}

impl Exercise {
    /// Reads the exercise in `folder`, which is `NUMBER-chapter/NUMBER-name`.
    pub(crate) fn read(folder: &str, files: &Files, shared: Arc<Files>) -> Result<Self> {
        let optional = |name: &str| files.get(&format!("{folder}/{name}"));
        let required = |name| optional(name).with_context(|| format!("{name} is missing"));
        let names = || {
            let (chapter_folder, own) = folder.split_once('/')?;
            let chapter = chapter_folder.split_once('-')?.0.parse().ok()?;
            let name = own.split_once('-')?.1;
            let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            is_plain.then_some((chapter, chapter_folder, name))
        };
        let (chapter, chapter_folder, name) =
            names().context("the folder should be named like 2-the-list/02-push_and_pop")?;
        let answers = optional("answers.toml").map(|text| toml::from_str(text));
        Ok(Self {
            name: name.to_owned(),
            chapter,
            chapter_folder: chapter_folder.to_owned(),
            folder: folder.to_owned(),
            about: toml::from_str(required("exercise.toml")?).context("exercise.toml")?,
            check: required("check.rs")?.clone(),
            play: optional("play.rs").cloned(),
            bench: optional("bench.rs").cloned(),
            shared,
            about_chapter: Chapter::read(chapter_folder, files)?,
            pieces: split(required("solution.rs")?).context("solution.rs")?,
            answers: answers.transpose().context("answers.toml")?.unwrap_or_default(),
        })
    }

    /// The learner's file, from the root of a checkout.
    pub fn path(&self) -> String {
        format!("exercises/{}/{}.rs", self.chapter_folder, self.name)
    }

    /// The chapter's lesson, from the root of a checkout.
    pub fn lesson(&self) -> String {
        format!("docs/lessons/{}.md", self.chapter_folder)
    }

    /// The heading in that lesson of the section that prepares for this exercise.
    pub fn section(&self) -> &str {
        &self.about.section
    }

    /// What a pass is worth in a grade.
    pub fn points(&self) -> u32 {
        self.about.points.map_or(1, |points| points.get().into())
    }

    /// The chapter's number and title: `2 The list`.
    pub fn chapter_title(&self) -> String {
        format!("{} {}", self.chapter, self.about_chapter.title)
    }

    /// What a learner who has finished its chapter now knows, a point to an entry.
    pub fn chapter_recap(&self) -> &[String] {
        &self.about_chapter.recap
    }

    /// The file as the learner first sees it.
    pub fn starter(&self) -> String {
        self.join(|_, _, starter| starter)
    }

    /// The file, solved.
    pub fn solution(&self) -> String {
        self.join(|_, solved, _| solved)
    }

    /// The lines of the solved file, each with whether it is in a part that the learner writes.
    pub fn solution_lines(&self) -> impl Iterator<Item = (&str, bool)> {
        self.pieces.iter().flat_map(|piece| {
            let (text, is_part) = match piece {
                Piece::Given(given) => (given, false),
                Piece::Part { solved, .. } => (solved, true),
            };
            text.lines().map(move |line| (line, is_part))
        })
    }

    /// The wrong and the other right answers that test the check.
    pub fn answers(&self) -> &[Answer] {
        &self.answers.answer
    }

    /// The file with one of those answers in it.
    pub fn answered(&self, answer: &Answer) -> Result<String> {
        let count = self.pieces.iter().filter(|piece| matches!(piece, Piece::Part { .. })).count();
        for key in answer.parts.keys() {
            let exists = key.parse().is_ok_and(|number: usize| (1..=count).contains(&number));
            ensure!(exists, "{}: there is no part {key}", answer.name);
        }
        let mut text = self.join(|number, solved, _| {
            answer.parts.get(&number.to_string()).map_or(solved, String::as_str)
        });
        for (old, new) in &answer.replace {
            let found = text.matches(old.as_str()).count();
            ensure!(found == 1, "{}: `{old}` occurs {found} times, not once", answer.name);
            text = text.replace(old, new);
        }
        Ok(text)
    }

    fn join<'a>(&'a self, part: impl Fn(usize, &'a str, &'a str) -> &'a str) -> String {
        let mut number = 0;
        let mut text = String::new();
        for piece in &self.pieces {
            text += match piece {
                Piece::Given(given) => given,
                Piece::Part { solved, starter } => {
                    number += 1;
                    part(number, solved, starter)
                }
            };
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
        }
        text
    }
}

/// Splits a solution at its markers. A part with no `STARTER:` lines starts as `todo!()`.
fn split(source: &str) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut text = String::new();
    let mut starter: Option<String> = None;
    for (index, line) in source.lines().enumerate() {
        let content = line.trim();
        let indent = &line[..line.len() - line.trim_start().len()];
        match (&mut starter, content.strip_prefix(STARTER)) {
            (None, None) if content == BEGIN => {
                pieces.push(Piece::Given(std::mem::take(&mut text)));
                starter = Some(String::new());
            }
            (Some(lines), None) if content == END => {
                let lines =
                    if lines.is_empty() { format!("{indent}todo!()\n") } else { lines.clone() };
                pieces.push(Piece::Part { solved: std::mem::take(&mut text), starter: lines });
                starter = None;
            }
            (Some(lines), Some(code)) => {
                let code = code.strip_prefix(' ').unwrap_or(code);
                *lines += format!("{indent}{code}").trim_end();
                lines.push('\n');
            }
            (_, None) if content != BEGIN && content != END => text += &format!("{line}\n"),
            _ => bail!("line {}: `{content}` is out of place", index + 1),
        }
    }
    ensure!(starter.is_none(), "the last `{BEGIN}` has no `{END}`");
    ensure!(!pieces.is_empty(), "no part is marked with `{BEGIN}`");
    pieces.push(Piece::Given(text));
    Ok(pieces)
}
