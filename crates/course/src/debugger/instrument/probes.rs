//! The text of each probe: a statement that calls the harness.

use syn::{Expr, Pat};

use super::{PROBE, code, places};

/// Moves a parameter into the body, so that it is dropped while the probes still follow the call.
pub fn rebound(parameter: &Pat) -> String {
    match parameter {
        Pat::Ident(it) if it.by_ref.is_none() && it.subpat.is_none() => {
            format!("let {} = {}; ", code(it), it.ident)
        }
        _ => String::new(),
    }
}

pub fn watch_parameter(name: &str) -> String {
    format!("let __watch = {PROBE}::watch_parameter({name:?}, &raw const {name}); ")
}

/// Watches the variables of a pattern that has matched `source`.
pub fn watch(pattern: &Pat, source: Option<&Expr>) -> String {
    let source = source.and_then(places::path).unwrap_or_default();
    let one =
        |name| format!("let __watch = {PROBE}::watch({name:?}, &raw const {name}, {source:?}); ");
    places::bindings(pattern).into_iter().map(one).collect()
}

/// Watches the variables that the `let`s of a condition bind.
pub fn watch_condition(condition: &Expr) -> String {
    match condition {
        Expr::Let(it) => watch(&it.pat, Some(&it.expr)),
        Expr::Binary(it) => watch_condition(&it.left) + &watch_condition(&it.right),
        _ => String::new(),
    }
}

pub fn frame(line: usize, event: &str) -> String {
    format!("{PROBE}::frame({line}, {PROBE}::Event::{event}); ")
}

pub fn at(line: usize, moves: &[String]) -> String {
    format!("{PROBE}::at({line}, &{moves:?}); ")
}

pub fn step(line: usize, moves: &[String]) -> String {
    format!("let __step = {PROBE}::step({line}, &{moves:?}); ")
}

pub fn closing_brace(line: usize) -> String {
    format!("let __brace = {PROBE}::ClosingBrace({line}); ")
}

/// Tells the probes what an assignment has written to.
pub fn assigned(expression: &Expr) -> String {
    let one = |path: String| match path.contains('.') {
        true => format!("{PROBE}::assigned_field({path:?}); "),
        false => format!("{PROBE}::assigned({path:?}, &raw const {path}); "),
    };
    places::assigned(expression).into_iter().map(one).collect()
}
