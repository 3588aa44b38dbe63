//! `println!` and its relatives, as a learner's code gets them during a check.
//!
//! A right answer must pass however much it prints, even on a list of two million nodes. These
//! macros evaluate their arguments as the standard ones do, but stop formatting once the case has
//! printed more than a verdict can show. They allocate nothing.
//!
//! This is not part of the harness, because a learner's code must not be able to name the harness.

use std::fmt;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// This crate's own files.
#[cfg(feature = "sources")]
pub static SOURCES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");

/// How much one case may print.
const BUDGET_BYTES: usize = 2 << 10;

static LEFT_BYTES: AtomicUsize = AtomicUsize::new(BUDGET_BYTES);

/// Gives the next case a full budget.
pub fn begin_case() {
    LEFT_BYTES.store(BUDGET_BYTES, Relaxed);
}

/// Prints as much of `text` as the budget allows. The runner reads both streams as one, so
/// everything goes to standard output.
#[doc(hidden)]
pub fn print(text: fmt::Arguments) {
    if LEFT_BYTES.load(Relaxed) > 0 {
        _ = fmt::write(&mut Budgeted { out: io::stdout(), left_bytes: &LEFT_BYTES }, text);
    }
}

/// Fails when the budget is spent, which stops a `Debug` that is part of the way down a long list.
struct Budgeted<'a, W> {
    out: W,
    left_bytes: &'a AtomicUsize,
}

impl<W: Write> fmt::Write for Budgeted<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let left = self.left_bytes.load(Relaxed);
        if text.len() < left {
            self.left_bytes.store(left - text.len(), Relaxed);
            return self.out.write_all(text.as_bytes()).map_err(|_| fmt::Error);
        }
        if left > 0 {
            self.left_bytes.store(0, Relaxed);
            _ = writeln!(self.out, "{}…", &text[..text.floor_char_boundary(left)]);
        }
        Err(fmt::Error)
    }
}

/// [`std::print!`], within the budget.
#[macro_export]
macro_rules! print {
    ($($argument:tt)*) => { $crate::print(::std::format_args!($($argument)*)) };
}

/// [`std::println!`], within the budget.
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($argument:tt)*) => { $crate::print!("{}\n", ::std::format_args!($($argument)*)) };
}

/// [`std::eprint!`], within the budget.
#[macro_export]
macro_rules! eprint {
    ($($argument:tt)*) => { $crate::print!($($argument)*) };
}

/// [`std::eprintln!`], within the budget.
#[macro_export]
macro_rules! eprintln {
    ($($argument:tt)*) => { $crate::println!($($argument)*) };
}

/// [`std::dbg!`], within the budget. It gives the line alone, since there is only one file.
#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", ::std::line!()) };
    ($value:expr $(,)?) => {
        // A `match`, unlike a `let`, keeps the expression's temporaries alive.
        match $value {
            value => {
                $crate::println!(
                    "[line {}] {} = {:#?}", ::std::line!(), ::std::stringify!($value), &value
                );
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}

#[cfg(test)]
mod tests {
    use super::{AtomicUsize, Budgeted, fmt};

    #[test]
    fn text_is_cut_once_and_between_characters() {
        let mut writer = Budgeted { out: Vec::new(), left_bytes: &AtomicUsize::new(6) };
        assert!(fmt::write(&mut writer, format_args!("abc")).is_ok());
        assert!(fmt::write(&mut writer, format_args!("ééé")).is_err());
        assert!(fmt::write(&mut writer, format_args!("more")).is_err());
        assert_eq!(writer.out, "abcé…\n".as_bytes());
    }
}
