//! What a compiler error means for a list.

use cargo_metadata::diagnostic::Diagnostic;

use super::Attempt;

pub fn on(error: &Diagnostic, _attempt: &Attempt) -> Option<String> {
    (super::code(error) == "E0072").then(|| {
        "A node that holds the next node itself would hold the whole list, of any size.\n\
         Let it hold a pointer instead: a `Box` is one size, whatever it points to."
            .to_owned()
    })
}
