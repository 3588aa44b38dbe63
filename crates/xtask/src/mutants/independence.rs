//! Tells when two statements plainly do the same in either order, so that swapping them is no test.

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt};

/// True if each only computes and assigns, and neither writes a place that the other uses.
pub fn are_independent(first: &Stmt, second: &Stmt) -> bool {
    let (first, second) = (Effects::of(first), Effects::of(second));
    let disturbs = |writer: &Effects, user: &Effects| {
        let overlap = |a: &Place, b: &Place| a.starts_with(b) || b.starts_with(a);
        let mut used = user.read.iter().chain(&user.written);
        used.any(|used| writer.written.iter().any(|written| overlap(used, written)))
    };
    let are_known = !first.has_others && !second.has_others;
    are_known && !disturbs(&first, &second) && !disturbs(&second, &first)
}

/// A variable and the fields after it, such as `self.head`.
type Place = Vec<String>;

#[derive(Default)]
struct Effects {
    read: Vec<Place>,
    written: Vec<Place>,
    /// It calls, jumps, or goes through a pointer or an index, and so could do anything.
    has_others: bool,
}

impl Effects {
    fn of(statement: &Stmt) -> Self {
        let mut effects =
            Self { has_others: matches!(statement, Stmt::Macro(_)), ..Self::default() };
        effects.visit_stmt(statement);
        effects
    }

    fn write(&mut self, target: &Expr) {
        self.has_others |= place(target).is_none();
        self.written.extend(place(target));
    }
}

impl Visit<'_> for Effects {
    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        self.written.push(vec![binding.ident.to_string()]);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        use BinOp::{AddAssign, DivAssign, MulAssign, SubAssign};
        if let Some(place) = place(expression) {
            return self.read.push(place);
        }
        match expression {
            Expr::Assign(it) => self.write(&it.left),
            Expr::Binary(it) => match it.op {
                AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) => self.write(&it.left),
                BinOp::Add(_) | BinOp::Sub(_) | BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_) => {}
                _ => self.has_others = true,
            },
            Expr::Lit(_) | Expr::Paren(_) | Expr::Cast(_) | Expr::Tuple(_) | Expr::Struct(_) => {}
            Expr::Reference(_) => {}
            _ => self.has_others = true,
        }
        visit::visit_expr(self, expression);
    }
}

fn place(expression: &Expr) -> Option<Place> {
    match expression {
        Expr::Path(path) => Some(vec![path.path.segments.last()?.ident.to_string()]),
        Expr::Field(field) => {
            let member = match &field.member {
                syn::Member::Named(name) => name.to_string(),
                syn::Member::Unnamed(number) => number.index.to_string(),
            };
            Some([place(&field.base)?, vec![member]].concat())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_assignments_to_separate_places_are_independent() {
        for (first, second, expected) in [
            ("p.x += p.vx * DT;", "p.y += p.vy * DT;", true),
            ("p.x += p.vx;", "p.vx *= 2.0;", false),
            ("let n = self.len;", "self.len = 0;", false),
            ("let a = p;", "p.x = 1;", false),
            ("a.x = f();", "b.x = 1;", false),
            ("(*a).next = c;", "(*b).next = d;", false),
            ("v[i] = 1;", "w[j] = 2;", false),
        ] {
            let [a, b] = [first, second].map(|code| syn::parse_str(code).unwrap());
            assert_eq!(are_independent(&a, &b), expected, "{first} {second}");
        }
    }
}
