//! The small changes that turn a solution into its mutants.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result};
use proc_macro2::Span;
use sparklist_curriculum::Exercise;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Lit, Signature, Stmt, UnOp};

use super::independence::are_independent;

/// Operators, keywords, methods and fields, each with what it is changed to.
const REPLACEMENTS: &[(&str, &[&str])] = &[
    ("==", &["!="]),
    ("!=", &["=="]),
    ("<", &["<=", ">"]),
    ("<=", &["<", ">"]),
    (">", &[">=", "<"]),
    (">=", &[">", "<"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["/"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("*=", &["/=", "="]),
    ("/=", &["*=", "="]),
    ("..", &["..="]),
    ("..=", &[".."]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("while", &["if"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("next", &["prev"]),
    ("prev", &["next"]),
];

/// A solution with one change.
pub struct Mutant {
    /// Says what was changed. It has no line number, so it outlasts edits elsewhere in the file.
    pub name: String,
    /// The first line that differs, from 1. A change moves no line before or after it.
    pub line: usize,
    /// The whole file.
    pub source: String,
    /// Where in the solution the body of the changed function is, if another body can stand in.
    pub(super) body: Option<Range<usize>>,
}

/// Every mutant of the parts of the solution that the learner writes, whether it compiles or not.
pub fn mutants(exercise: &Exercise) -> Result<Vec<Mutant>> {
    let is_part = Vec::from_iter(exercise.solution_lines().map(|(_, is_part)| is_part));
    of_source(&exercise.solution(), &|line| is_part[line - 1])
}

fn of_source(source: &str, is_part: &dyn Fn(usize) -> bool) -> Result<Vec<Mutant>> {
    let file = syn::parse_file(source).context("the solution has a syntax error")?;
    let mut finder = Finder { source, is_part, function: None, mutants: Vec::new() };
    finder.visit_file(&file);

    let mut seen = BTreeMap::new();
    for mutant in &mut finder.mutants {
        let count = seen.entry(mutant.name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            mutant.name += &format!(" ({count})");
        }
    }
    Ok(finder.mutants)
}

struct Finder<'a> {
    source: &'a str,
    is_part: &'a dyn Fn(usize) -> bool,
    /// The name and the body of the outermost function that it is in.
    function: Option<(String, Option<Range<usize>>)>,
    mutants: Vec<Mutant>,
}

impl Finder<'_> {
    fn text(&self, span: Span) -> &str {
        &self.source[span.byte_range()]
    }

    /// The first line of some code.
    fn quoted(&self, span: Span) -> String {
        format!("`{}`", self.text(span).lines().next().unwrap_or_default())
    }

    fn add(&mut self, span: Span, new: &str, description: &str) {
        let (line, range) = (span.start().line, span.byte_range());
        let mut source = self.source.to_owned();
        let lost_lines = (span.end().line - line).saturating_sub(new.matches('\n').count());
        source.replace_range(range, &format!("{new}{}", "\n".repeat(lost_lines)));
        let is_new = source != self.source && self.mutants.iter().all(|it| it.source != source);
        if (self.is_part)(line) && (self.is_part)(span.end().line) && is_new {
            let (function, body) = self.function.clone().unwrap_or(("top level".to_owned(), None));
            self.mutants.push(Mutant {
                name: format!("{function}: {description}"),
                line,
                source,
                body,
            });
        }
    }

    /// A change within a line, which is named by what the line becomes.
    fn rewrite(&mut self, span: Span, new: &str) {
        let range = span.byte_range();
        let before = self.source[..range.start].rsplit('\n').next().unwrap_or_default();
        let changed = format!("{before}{new}{}", &self.source[range.end..]);
        let line = changed.lines().next().unwrap_or_default().trim();
        self.add(span, new, &format!("write `{line}`"));
    }

    fn replace(&mut self, token: Span) {
        let found = REPLACEMENTS.iter().find(|(old, _)| *old == self.text(token));
        for new in found.map_or(&[][..], |(_, new)| new) {
            self.rewrite(token, new);
        }
    }

    fn negate(&mut self, condition: &Expr) {
        // An operator has changes of its own, and a `let` can't be negated.
        if !matches!(condition, Expr::Binary(_) | Expr::Unary(_) | Expr::Let(_)) {
            self.rewrite(condition.span(), &format!("!{}", self.text(condition.span())));
        }
    }

    /// Gives each arm the result of the next one.
    fn copy_arms(&mut self, arms: &[syn::Arm]) {
        for (arm, next) in arms.iter().zip(arms.iter().cycle().skip(1)) {
            let result = self.text(next.body.span()).to_owned();
            if !result.contains('\n') {
                self.rewrite(arm.body.span(), &result);
            }
        }
    }

    fn in_function(&mut self, signature: &Signature, body: &Block) {
        let is_outermost = self.function.is_none();
        if is_outermost {
            // Two bodies can't return one `impl Trait`, and a `const fn` can't read a switch.
            let returns = signature.output.span().source_text().unwrap_or_default();
            let is_plain = signature.constness.is_none() && !returns.contains("impl ");
            let body = is_plain.then(|| body.span().byte_range());
            self.function = Some((signature.ident.to_string(), body));
        }
        self.visit_block(body);
        if is_outermost {
            self.function = None;
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.in_function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.in_function(&function.sig, &function.block);
    }

    fn visit_block(&mut self, block: &Block) {
        for (index, statement) in block.stmts.iter().enumerate() {
            let span = statement.span();
            if let Stmt::Expr(..) | Stmt::Macro(_) = statement {
                self.add(span, "", &format!("delete {}", self.quoted(span)));
            }
            let next = block.stmts.get(index + 1).filter(|next| !are_independent(statement, next));
            if let Some((next, both)) = next.and_then(|it| Some((it.span(), span.join(it.span())?)))
            {
                let between = &self.source[span.byte_range().end..next.byte_range().start];
                let swapped = format!("{}{between}{}", self.text(next), self.text(span));
                let description = format!("swap {} and {}", self.quoted(span), self.quoted(next));
                self.add(both, &swapped, &description);
            }
            self.visit_stmt(statement);
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Binary(it) => self.replace(it.op.span()),
            Expr::Range(it) => self.replace(it.limits.span()),
            Expr::Break(it) => self.replace(it.break_token.span),
            Expr::Continue(it) => self.replace(it.continue_token.span),
            Expr::MethodCall(it) => self.replace(it.method.span()),
            Expr::Field(it) => self.replace(it.member.span()),
            Expr::Call(it) if self.text(it.func.span()) == "Some" => {
                self.rewrite(it.span(), "None")
            }
            Expr::Match(it) => self.copy_arms(&it.arms),
            Expr::Unary(it) if !matches!(it.op, UnOp::Deref(_)) => self.rewrite(it.op.span(), ""),
            Expr::If(it) => self.negate(&it.cond),
            Expr::While(it) => {
                self.replace(it.while_token.span);
                self.negate(&it.cond);
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_pat_guard(&mut self, guarded: &syn::PatGuard) {
        self.negate(&guarded.guard);
        visit::visit_pat_guard(self, guarded);
    }

    fn visit_lit(&mut self, literal: &Lit) {
        match literal {
            Lit::Int(number) => {
                let value: u128 = number.base10_parse().unwrap_or_default();
                for new in [value.checked_add(1), value.checked_sub(1)].into_iter().flatten() {
                    self.rewrite(number.span(), &format!("{new}{}", number.suffix()));
                }
            }
            Lit::Float(number) => {
                let new = number.base10_parse::<f64>().unwrap_or_default() + 1.0;
                self.rewrite(number.span(), &format!("{new:?}{}", number.suffix()));
            }
            _ => self.replace(literal.span()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_learners_lines_are_changed_and_the_others_keep_their_numbers() {
        let source =
            "fn f(mut n: u8) {\n  g(7);\n  while n > 0 {\n    n -= h(é);\n  }\n  k();\n}\n";
        let mutants = of_source(source, &|line| line > 2).unwrap();
        assert_eq!(
            Vec::from_iter(mutants.iter().map(|mutant| (mutant.line, &mutant.name[..]))),
            [
                (3, "f: delete `while n > 0 {`"),
                (3, "f: swap `while n > 0 {` and `k();`"),
                (3, "f: write `if n > 0 {`"),
                (3, "f: write `while n >= 0 {`"),
                (3, "f: write `while n < 0 {`"),
                (3, "f: write `while n > 1 {`"),
                (4, "f: delete `n -= h(é);`"),
                (4, "f: write `n += h(é);`"),
                (4, "f: write `n = h(é);`"),
                (6, "f: delete `k();`"),
            ]
        );
        assert!(mutants.iter().all(|mutant| mutant.source.lines().count() == 7));
    }
}
