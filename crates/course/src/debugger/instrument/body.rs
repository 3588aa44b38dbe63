//! The probes in one function: before and after each statement, and wherever a variable is bound.

use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, Signature, Stmt};

use super::probes::{
    assigned, at, closing_brace, frame, rebound, step, watch, watch_condition, watch_parameter,
};
use super::{Edits, Items, PROBE, code, extent, is_conditional, places, types};

/// Adds the probes to a function.
pub fn function(edits: &mut Edits, signature: &Signature, block: &Block) {
    if signature.constness.is_some() || signature.asyncness.is_some() {
        return;
    }
    let line = extent(&signature.fn_token).first_line;
    let mut opening = format!("let __call = {PROBE}::call(\"{}\", {line}); ", signature.ident);
    opening += &types::learn_results(signature);
    for input in &signature.inputs {
        let names = match input {
            FnArg::Receiver(_) => vec!["self".to_owned()],
            FnArg::Typed(typed) => {
                opening += &rebound(&typed.pat);
                places::bindings(&typed.pat)
            }
        };
        for name in names {
            opening += &format!("::harness::learn!({PROBE}::Of::variable(&raw const {name})); ");
            opening += &watch_parameter(&name);
        }
    }
    let result = types::nameable(&signature.output).map(code);
    Body { edits, result }.block(block, opening + &frame(line, "Called"), true);
}

/// The `p` of `unsafe { p }` on one line, which is too small to be a step of its own.
pub fn only_expression(expression: &Expr) -> Option<&Expr> {
    let Expr::Unsafe(it) = expression else { return None };
    let [Stmt::Expr(inner, None)] = &it.block.stmts[..] else { return None };
    let whole = extent(expression);
    (whole.first_line == whole.last_line && !is_compound(inner)).then_some(inner)
}

/// Whether its steps are those of the blocks in it.
fn is_compound(expression: &Expr) -> bool {
    match expression {
        Expr::If(_) | Expr::Match(_) | Expr::Block(_) => true,
        Expr::While(_) | Expr::Loop(_) | Expr::ForLoop(_) => true,
        Expr::Unsafe(_) => only_expression(expression).is_none(),
        _ => false,
    }
}

struct Body<'a> {
    edits: &'a mut Edits,
    /// The type that the function returns, if it has one that can be written.
    result: Option<String>,
}

impl Body<'_> {
    /// `opening` goes first in the block. `is_result` says that its value is the function's.
    fn block(&mut self, block: &Block, opening: String, is_result: bool) {
        let whole = extent(&block.brace_token.span.join());
        self.edits.insert(whole.start + 1, opening);
        let brace = closing_brace(whole.last_line);
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            match statement {
                Stmt::Expr(tail, None) if is_last => {
                    self.edits.insert(extent(tail).start, brace);
                    return self.tail(tail, is_result);
                }
                Stmt::Macro(tail) if is_last && tail.semi_token.is_none() => {
                    let tail = extent(tail);
                    return self.edits.insert(tail.start, brace + &step(tail.first_line, &[]));
                }
                _ => self.statement(statement),
            }
        }
        self.edits.insert(whole.end - 1, brace);
    }

    /// Puts braces round the body of a `match` arm or a closure, to make room for `opening`.
    fn braced(&mut self, body: &Expr, opening: String, is_result: bool) {
        let whole = extent(body);
        self.edits.insert(whole.start, format!("{{ {opening} {}", closing_brace(whole.last_line)));
        self.tail(body, is_result);
        self.edits.insert(whole.end, "}");
    }

    fn statement(&mut self, statement: &Stmt) {
        let whole = extent(statement);
        let (moves, after) = match statement {
            Stmt::Item(item) => return Items(self.edits).visit_item(item),
            Stmt::Local(local) if is_conditional(&local.attrs) => return,
            Stmt::Expr(expression, _) if is_compound(expression) => {
                return self.tail(expression, false);
            }
            Stmt::Expr(expression, _) => (places::moves(expression, false), assigned(expression)),
            Stmt::Macro(_) => Default::default(),
            Stmt::Local(syn::Local { pat, init: Some(init), .. }) => {
                (places::moves(&init.expr, true), watch(pat, Some(&init.expr)))
            }
            Stmt::Local(local) => {
                let later = |name| format!("let __watch = {PROBE}::watch_later({name:?}); ");
                (Vec::new(), places::bindings(&local.pat).into_iter().map(later).collect())
            }
        };
        self.edits.insert(whole.start, step(whole.first_line, &moves));
        match statement {
            Stmt::Local(local) => local.init.iter().for_each(|init| {
                self.visit_expr(&init.expr);
                if let Some((_, otherwise)) = &init.diverge {
                    self.otherwise(otherwise, whole.first_line, false);
                }
            }),
            _ => visit::visit_stmt(self, statement),
        }
        self.edits.insert(whole.end, after + "__step.done();");
    }

    /// An expression whose value may be needed, so that no probe can follow it.
    fn tail(&mut self, tail: &Expr, is_result: bool) {
        let whole = extent(tail);
        let moves = places::moves(tail, false);
        if is_compound(tail) {
            self.edits.insert(whole.start, at(whole.first_line, &moves));
            return self.compound(tail, is_result);
        }
        self.edits.insert(whole.start, step(whole.first_line, &moves));
        if is_result {
            self.returned(tail, whole.first_line)
        } else {
            self.visit_expr(tail)
        }
        if matches!(tail, Expr::Assign(_)) && !(is_result && self.result.is_some()) {
            self.edits.insert(whole.end, format!("; {} __step.done();", assigned(tail)));
        }
    }

    /// An expression whose value the function returns.
    fn returned(&mut self, value: &Expr, line: usize) {
        let Some(result) = &self.result else { return self.visit_expr(value) };
        let whole = extent(value);
        self.edits.insert(whole.start, format!("{{ let __result: {result} ="));
        self.visit_expr(value);
        let probe = format!("{PROBE}::returns({line}, &raw const __result);");
        self.edits.insert(whole.end, format!("; {probe} __result }}"));
    }

    /// The `else` of the condition at `line`.
    fn otherwise(&mut self, branch: &Expr, line: usize, is_result: bool) {
        match branch {
            Expr::Block(it) => self.block(&it.block, frame(line, "Failed"), is_result),
            _ => self.braced(branch, frame(line, "Failed"), is_result),
        }
    }

    fn compound(&mut self, expression: &Expr, is_result: bool) {
        let whole = extent(expression);
        let line = whole.first_line;
        match expression {
            Expr::If(it) => {
                self.visit_expr(&it.cond);
                let opening = watch_condition(&it.cond) + &frame(line, "Held");
                self.block(&it.then_branch, opening, is_result);
                match &it.else_branch {
                    Some((_, branch)) => self.otherwise(branch, line, is_result),
                    None => self
                        .edits
                        .insert(whole.end, format!("else {{ {} }}", frame(line, "Failed"))),
                }
            }
            Expr::Match(it) => {
                self.visit_expr(&it.expr);
                for arm in &it.arms {
                    let arm_line = extent(&arm.pat).first_line;
                    let matched = format!("{PROBE}::matched({line}, {arm_line}); ");
                    self.braced(&arm.body, watch(&arm.pat, Some(&it.expr)) + &matched, is_result);
                }
            }
            // This is what `while` means, and it makes room for a probe before each test.
            Expr::While(it) => {
                let test = at(line, &places::moves(&it.cond, false));
                let keyword = it.while_token.span.byte_range();
                self.edits.0.push((keyword, format!("loop {{ {test} if")));
                self.visit_expr(&it.cond);
                self.block(&it.body, watch_condition(&it.cond) + &frame(line, "Iteration"), false);
                let ended = frame(line, "LoopEnded");
                self.edits.insert(whole.end, format!("else {{ {ended} break; }} }}"));
            }
            Expr::Loop(it) => {
                self.block(&it.body, at(line, &[]) + &frame(line, "Iteration"), false);
            }
            Expr::ForLoop(it) => {
                let items = extent(&it.expr);
                self.edits.insert(items.start, format!("{PROBE}::items({line},"));
                self.visit_expr(&it.expr);
                self.edits.insert(items.end, ")");
                let opening = watch(&it.pat, None) + &frame(line, "NextItem");
                self.block(&it.body, opening, false);
            }
            Expr::Block(it) => self.block(&it.block, String::new(), is_result),
            Expr::Unsafe(it) => self.block(&it.block, String::new(), is_result),
            _ => {}
        }
    }

    /// A closure is stepped through like a function, unless it is a short expression.
    fn closure(&mut self, closure: &syn::ExprClosure) {
        let whole = extent(closure);
        let is_short = whole.first_line == whole.last_line && !is_compound(&closure.body);
        if is_short || closure.asyncness.is_some() {
            return;
        }
        let mut opening =
            format!("let __call = {PROBE}::call(\"closure\", {}); ", whole.first_line);
        let parameters = closure.inputs.iter().flat_map(places::bindings);
        opening.extend(parameters.map(|name| watch_parameter(&name)));
        opening += &frame(whole.first_line, "Called");
        Body { edits: self.edits, result: None }.braced(&closure.body, opening, false);
    }
}

/// Finds the blocks, closures and returns inside a statement.
impl Visit<'_> for Body<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            _ if is_compound(expression) => self.compound(expression, false),
            Expr::Closure(closure) => self.closure(closure),
            Expr::Return(it) => {
                let whole = extent(it);
                match &it.expr {
                    Some(value) => self.returned(value, whole.first_line),
                    None => {
                        let probe = frame(whole.first_line, "Returned");
                        self.edits.insert(whole.end, format!("{{ {probe} }}"));
                    }
                }
            }
            Expr::Try(it) => {
                let (operand, mark) = (extent(&it.expr), extent(&it.question_token));
                let opening = format!("{PROBE}::tried({PROBE}::trying({},", mark.first_line);
                self.edits.insert(operand.start, opening);
                self.visit_expr(&it.expr);
                self.edits.insert(operand.end, ")");
                self.edits.insert(mark.end, ")");
            }
            Expr::Repeat(it) => self.visit_expr(&it.expr),
            Expr::Const(_) | Expr::Async(_) => {}
            _ => visit::visit_expr(self, expression),
        }
    }

    /// These hold only constant expressions.
    fn visit_type(&mut self, _: &syn::Type) {}
    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
    fn visit_pat(&mut self, _: &Pat) {}
}
