//! The progress bar for long work. It is drawn only on a terminal, and is gone afterwards.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(steps: u64) -> ProgressBar {
    bar_of("step", steps)
}

/// A bar that counts something other than steps.
pub fn bar_of(unit: &str, count: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!(
        "{{bar:40}} {unit} {{pos}} of {{len}}, {{eta}} left"
    ));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(count).with_style(style).with_finish(ProgressFinish::AndClear)
}
