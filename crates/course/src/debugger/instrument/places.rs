//! What the syntax says about variables: which are bound, which are moved, and which are indices.
//!
//! A moved-out variable keeps its old bits, so the probes have to be told not to show them. Here
//! is every use by value. The probes ignore those whose type can be copied.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{Expr, Pat, UnOp};

use super::code;

/// The methods of `Option` and `Vec` that take `self` by value, by how their names begin.
const CONSUMING: [&str; 12] = [
    "unwrap",
    "expect",
    "map",
    "and",
    "or",
    "xor",
    "ok_or",
    "filter",
    "into",
    "zip",
    "is_some_and",
    "is_none_or",
];

/// The methods whose first argument is an index.
const INDEXING: [&str; 6] = ["get", "get_mut", "remove", "swap_remove", "swap", "get_unchecked"];

/// The place that an expression names: `node`, `node.next`, or `node.*` for `*node`.
pub fn path(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Path(it) => it.path.get_ident().map(ToString::to_string),
        Expr::Field(it) => Some(format!("{}.{}", path(&it.base)?, code(&it.member))),
        Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => Some(path(&it.expr)? + ".*"),
        Expr::Paren(it) => path(&it.expr),
        _ => None,
    }
}

/// The variables that a pattern binds. A capital letter marks a variant or a constant.
pub fn bindings(pattern: &Pat) -> Vec<String> {
    struct Bindings(Vec<String>);
    impl Visit<'_> for Bindings {
        fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
            let name = pattern.ident.to_string();
            if !name.starts_with(char::is_uppercase) && !self.0.contains(&name) {
                self.0.push(name);
            }
            visit::visit_pat_ident(self, pattern);
        }

        fn visit_expr(&mut self, _: &Expr) {}
    }
    let mut found = Bindings(Vec::new());
    found.visit_pat(pattern);
    found.0
}

/// The places that an assignment writes to.
pub fn assigned(expression: &Expr) -> Vec<String> {
    match expression {
        Expr::Assign(it) => match &*it.left {
            Expr::Tuple(several) => several.elems.iter().filter_map(path).collect(),
            one => Vec::from_iter(path(one)),
        },
        _ => Vec::new(),
    }
}

/// The places that an expression uses by value, apart from those in blocks, which have probes of
/// their own. If it is only `matched` against a pattern, that decides whether it is itself moved.
pub fn moves(expression: &Expr, is_matched: bool) -> Vec<String> {
    let mut found = Moves(Vec::new());
    if is_matched {
        found.borrow(expression)
    } else {
        found.visit_expr(expression)
    }
    found.0
}

struct Moves(Vec<String>);

impl Moves {
    /// Looks into an expression that stays where it is.
    fn borrow(&mut self, expression: &Expr) {
        if path(expression).is_none() {
            self.visit_expr(expression);
        }
    }
}

impl Visit<'_> for Moves {
    fn visit_expr(&mut self, expression: &Expr) {
        if let Some(path) = path(expression) {
            return self.0.push(path);
        }
        if let Some(inner) = super::body::only_expression(expression) {
            return self.visit_expr(inner);
        }
        match expression {
            Expr::Reference(it) => self.borrow(&it.expr),
            Expr::RawAddr(it) => self.borrow(&it.expr),
            Expr::Let(it) => self.borrow(&it.expr),
            Expr::Match(it) => self.borrow(&it.expr),
            Expr::If(it) => self.visit_expr(&it.cond),
            Expr::Assign(it) => self.visit_expr(&it.right),
            Expr::Index(it) => self.borrow(&it.expr),
            Expr::Binary(it) => [&it.left, &it.right].into_iter().for_each(|it| self.borrow(it)),
            Expr::Call(it) => it.args.iter().for_each(|argument| self.visit_expr(argument)),
            Expr::MethodCall(it) => {
                let method = it.method.to_string();
                let is_named = |start| method.strip_prefix(start).is_some_and(starts_word);
                match CONSUMING.into_iter().any(is_named) {
                    true => self.visit_expr(&it.receiver),
                    false => self.borrow(&it.receiver),
                }
                it.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::Closure(_) | Expr::While(_) => {}
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_block(&mut self, _: &syn::Block) {}
}

fn starts_word(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('_')
}

/// The names of the variables and fields that stand alone as an index somewhere in the file.
/// An exercise whose links are behind a closure calls that `next`.
pub fn indices(file: &syn::File) -> BTreeSet<String> {
    struct Indices(BTreeSet<String>);
    impl Visit<'_> for Indices {
        fn visit_expr(&mut self, expression: &Expr) {
            let index = match expression {
                Expr::Index(it) if path(&it.expr).is_some() => Some(&*it.index),
                Expr::Call(it) if code(&it.func) == "next" => it.args.first(),
                Expr::MethodCall(it) if INDEXING.iter().any(|name| it.method == name) => {
                    it.args.first()
                }
                _ => None,
            };
            let path = index.and_then(path);
            self.0.extend(path.and_then(|path| path.rsplit('.').next().map(String::from)));
            visit::visit_expr(self, expression);
        }
    }
    let mut found = Indices(BTreeSet::from(["index".to_owned()]));
    found.visit_file(file);
    found.0
}
