//! A compiler error beside the text that it is about, in the form that the rules want.

use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use super::Cure;

/// The methods that turn a link into a pointer to its node.
pub const BORROWING: [&str; 4] = [".as_ref()", ".as_mut()", ".as_deref()", ".as_deref_mut()"];
/// Longer code is not worth quoting, and no rule is about it.
const LONGEST_CODE_BYTES: usize = 200;

/// A stretch of the learner's file.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    source: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Code<'a> {
    pub fn text(self) -> &'a str {
        &self.source[self.start..self.end]
    }

    /// The number of its first line.
    pub fn line(self) -> usize {
        self.source[..self.start].matches('\n').count() + 1
    }

    /// The rest of the file.
    pub fn after(self) -> Self {
        Self { start: self.end, end: self.source.len(), ..self }
    }

    /// Every line of the file, each without its indentation.
    pub fn all_lines(self) -> impl Iterator<Item = Self> {
        let starts = self.source.match_indices('\n').map(|(at, _)| at + 1);
        [0].into_iter()
            .chain(starts)
            .map(move |start| Self { start, end: start, ..self }.whole_line())
    }

    /// The lines of the `struct` or the `impl` that it is in, up to the next of either.
    pub fn item(self) -> Vec<Self> {
        let begins = |line: &Self| {
            let text = line.text().trim_start_matches("pub ");
            ["struct ", "impl ", "impl<"].iter().any(|word| text.starts_with(word))
        };
        let lines = Vec::from_iter(self.all_lines());
        let mut items = lines.chunk_by(|_, next| !begins(next));
        items.rfind(|item| item[0].start <= self.start).unwrap_or_default().to_vec()
    }

    /// For a field's name, the variable and the fields in front of it: `self.front` for `self.front.next`.
    pub fn receiver(self) -> Option<Self> {
        let before = self.source[..self.start].strip_suffix('.')?;
        let mut depth = 0;
        let is_part = |c: char| {
            depth += i32::from(c == ']') - i32::from(c == '[');
            depth > 0 || (depth == 0 && (c.is_alphanumeric() || "_.[".contains(c)))
        };
        let start = before.trim_end_matches(is_part).len();
        let receiver = Self { start, end: before.len(), ..self };
        let text = receiver.text();
        (text.starts_with(char::is_alphabetic) && !text.contains('\n')).then_some(receiver)
    }

    /// The whole of its first line, without the indentation.
    pub fn whole_line(self) -> Self {
        let start = self.source[..self.start].rfind('\n').map_or(0, |at| at + 1);
        let line = self.source[start..].lines().next().unwrap_or_default();
        Self {
            start: start + line.len() - line.trim_start().len(),
            end: start + line.len(),
            ..self
        }
    }

    /// Its own line and then those above it, up to the function's first.
    pub fn lines_up(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.whole_line()), |line| {
            let end = line.source[..line.start].rfind('\n').filter(|_| !line.is_signature())?;
            Some(Self { start: end, end, ..*line }.whole_line())
        })
    }

    /// The lines below its own, down to the next function.
    pub fn lines_down(self) -> impl Iterator<Item = Self> {
        let below = |line: &Self| {
            let start = line.end + line.after().text().find('\n')? + 1;
            Some(Self { start, end: start, ..*line }.whole_line()).filter(|it| !it.is_signature())
        };
        std::iter::successors(below(&self.whole_line()), below)
    }

    pub fn is_signature(self) -> bool {
        !self.text().starts_with("//") && self.text().split(' ').any(|word| word == "fn")
    }

    /// The first place in it that has this text.
    pub fn find(self, text: &str) -> Option<Self> {
        let start = self.start + self.text().find(text)?;
        Some(Self { start, end: start + text.len(), ..self })
    }

    /// What stands in it between `opening` and the next of the `closings`.
    pub fn between(self, opening: &str, closings: &[&str]) -> Option<Self> {
        let rest = Self { start: self.find(opening)?.end, ..self };
        let end = closings.iter().filter_map(|closing| Some(rest.find(closing)?.start)).min()?;
        Some(Self { end, ..rest })
    }

    /// An edit that puts `new` in its place.
    pub fn becomes(self, new: impl Into<String>) -> (Range<usize>, String) {
        (self.start..self.end, new.into())
    }

    /// A cure that puts `new` in its place.
    pub fn cure(self, new: impl Into<String>, words: impl Into<String>) -> Cure {
        Cure { words: words.into(), edits: vec![self.becomes(new)] }
    }
}

pub struct Error<'a> {
    diagnostic: &'a Diagnostic,
    path: String,
    /// The code that the error is chiefly about.
    pub at: Code<'a>,
}

impl<'a> Error<'a> {
    /// `None` if the error is not about a short piece of the learner's own text.
    pub fn new(diagnostic: &'a Diagnostic, path: &str, source: &'a str) -> Option<Self> {
        let error =
            Self { diagnostic, path: path.to_owned(), at: Code { source, start: 0, end: 0 } };
        let at = error.code(diagnostic.spans.iter().find(|span| span.is_primary)?)?;
        Some(Self { at, ..error })
    }

    fn code(&self, span: &DiagnosticSpan) -> Option<Code<'a>> {
        let (start, end) = (span.byte_start as usize, span.byte_end as usize);
        let is_short = self.at.source.get(start..end)?.len() <= LONGEST_CODE_BYTES;
        (is_short && span.file_name == self.path).then_some(Code { start, end, ..self.at })
    }

    pub fn says(&self, words: &str) -> bool {
        self.diagnostic.message.contains(words)
    }

    /// Whether a note under the error has these words.
    pub fn notes(&self, words: &str) -> bool {
        self.diagnostic.children.iter().any(|note| note.message.contains(words))
    }

    /// The code under the first label that has these words.
    pub fn labelled(&self, words: &str) -> Option<Code<'a>> {
        self.code(self.diagnostic.spans.iter().find(|span| has_label(span, words))?)
    }

    /// Like [`labelled`](Self::labelled), for any of these words, away from the error's own place.
    pub fn labelled_elsewhere(&self, words: &[&str]) -> Option<Code<'a>> {
        let mut others = self.diagnostic.spans.iter().filter(|span| !span.is_primary);
        self.code(others.find(|span| words.iter().any(|words| has_label(span, words)))?)
    }

    /// What is in backticks after these words, in the message or else a label or else a note.
    pub fn quoted_after(&self, words: &str) -> Option<&'a str> {
        let Diagnostic { message, spans, children, .. } = self.diagnostic;
        let labels = spans.iter().filter(|span| span.is_primary).chain(spans);
        let labels = labels.filter_map(|span| span.label.as_ref());
        let mut texts =
            [message].into_iter().chain(labels).chain(children.iter().map(|it| &it.message));
        texts.find_map(|text| text.split_once(words)?.1.split('`').nth(1))
    }

    /// The change that `rustc` itself suggests with these words, and the place where it starts.
    pub fn suggestion(&self, help: &str, words: impl Into<String>) -> Option<(Code<'a>, Cure)> {
        let spans = &self.diagnostic.children.iter().find(|it| it.message.contains(help))?.spans;
        let edit = |span: &DiagnosticSpan| {
            Some(self.code(span)?.becomes(span.suggested_replacement.as_ref()?))
        };
        let edits = spans.iter().map(edit).collect::<Option<_>>()?;
        Some((self.code(spans.first()?)?, Cure { words: words.into(), edits }))
    }
}

fn has_label(span: &DiagnosticSpan, words: &str) -> bool {
    span.label.as_ref().is_some_and(|label| label.contains(words))
}

/// The link that an expression borrows or unwraps: `node.next` for `&mut node.next.unwrap()`.
pub fn link_in(expression: &str) -> &str {
    let bare = expression.trim_start_matches("&mut ").trim_start_matches(['&', '*']);
    let bare = bare.trim_end_matches(".unwrap()");
    BORROWING.iter().find_map(|method| bare.strip_suffix(method)).unwrap_or(bare)
}

/// What a line binds or matches on, up to any `?` or `unwrap`.
pub fn value_in(line: Code) -> Option<Code> {
    let endings = [" {", " else", "?", ".unwrap()", ".map(", ";"];
    [" = ", "match ", ""].into_iter().find_map(|opening| line.between(opening, &endings))
}

/// The variable that a line binds, with `let NAME` or `Some(NAME) =`.
pub fn bound_by(line: Code) -> Option<Code> {
    let pattern = line.between("let ", &[" =", ":"])?;
    let binding = pattern.between("Some(", &[")"]).unwrap_or(pattern);
    let name = binding.text().rsplit(' ').next()?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then(|| Code { start: binding.end - name.len(), ..binding })
}
