//! Puts probes in a copy of a learner's file.
//!
//! Text is only ever inserted within a line, so every line keeps its number. A `const fn`, an
//! `async` block and the inside of a macro are left alone.

mod body;
mod places;
mod probes;
mod types;

use std::collections::BTreeSet;
use std::ops::Range;

use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::judge::syntax::with_tree;

/// The path of the probes, as the learner's crate sees it.
const PROBE: &str = "::harness::probe";

/// A file with probes in it.
pub struct Instrumented {
    /// Its text.
    pub text: String,
    /// The variables and fields that the file uses as indices.
    pub indices: BTreeSet<String>,
}

/// Adds the probes, unless the file can't be parsed.
pub fn instrument(source: &str) -> Option<Instrumented> {
    let source = source.trim_start_matches('\u{feff}');
    with_tree(source, |file| {
        let mut edits = Edits::default();
        Items(&mut edits).visit_file(file);
        Instrumented { text: edits.apply(source), indices: places::indices(file) }
    })
}

/// Replacements of byte ranges. Those at one offset are applied in the order that they were made.
#[derive(Default)]
struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.0.push((offset..offset, text.into()));
    }

    fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (range, new) in self.0 {
            text.extend([&source[copied..range.start], " ", &new, " "]);
            copied = range.end;
        }
        text + &source[copied..]
    }
}

/// Where a piece of syntax is.
#[derive(Clone, Copy)]
struct Extent {
    start: usize,
    end: usize,
    first_line: usize,
    last_line: usize,
}

fn extent(syntax: &impl syn::spanned::Spanned) -> Extent {
    let span = syntax.span();
    let Range { start, end } = span.byte_range();
    Extent { start, end, first_line: span.start().line, last_line: span.end().line }
}

/// The syntax as text, on one line.
fn code(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string()
}

/// Whether it may be left out of the build.
fn is_conditional(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg"))
}

/// Finds the functions and the types.
struct Items<'a>(&'a mut Edits);

impl Visit<'_> for Items<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        body::function(self.0, &function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        body::function(self.0, &function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        function.default.iter().for_each(|block| body::function(self.0, &function.sig, block));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        match types::reflect(item) {
            Some(implementation) => self.0.insert(extent(item).end, implementation),
            None => visit::visit_item(self, item),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_answer_is_still_rust_and_keeps_its_lines() {
        for exercise in crate::Course::built_in().exercises() {
            let answers = exercise.answers().iter().map(|it| exercise.answered(it).unwrap());
            for source in answers.chain([exercise.solution(), exercise.starter()]) {
                let Some(probed) = instrument(&source) else { continue };
                assert!(syn::parse_file(&probed.text).is_ok(), "{}", probed.text);
                assert_eq!(probed.text.lines().count(), source.lines().count());
            }
            assert!(instrument(&exercise.solution()).unwrap().text.contains("::probe::call("));
        }
    }
}
