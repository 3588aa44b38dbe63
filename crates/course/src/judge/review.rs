//! After a pass: what the answer costs, beside what our solution does.

use anyhow::Result;
use sparklist_harness::{MEASURED_STACK_BYTES, STACK_BYTES};

use super::{Attempt, Checker, Cost, Verdict};
use crate::text::{indented, paragraph};

/// A loop, with the check's own calls under it, stays well below this.
const FLAT_STACK_BYTES: usize = 24 << 10;
/// No call takes less.
const SMALLEST_FRAME_BYTES: usize = 16;

impl Checker {
    /// A short review of an answer that got this verdict. It is empty unless the answer passed a
    /// check that measures costs. This checks our solution, so show the verdict first.
    pub fn review(&self, attempt: &Attempt, verdict: &Verdict) -> Result<String> {
        let Some(yours) = verdict.cost else { return Ok(String::new()) };
        let solution = attempt.exercise.solution();
        let ours = self.check(&Attempt { source: &solution, ..*attempt })?.cost;
        Ok(ours.map_or(String::new(), |ours| compared(yours, ours)))
    }
}

fn compared(yours: Cost, ours: Cost) -> String {
    let row = |label: &str, yours: &str, ours: &str| format!("{label:<36}{yours:>10}{ours:>10}\n");
    let mut table =
        row(&format!("One call, on about {} elements", rounded(yours.length)), "yours", "ours");
    table += &row("allocations", &yours.allocations.to_string(), &ours.allocations.to_string());
    for (label, yours, ours) in [
        ("visits", yours.visits, ours.visits),
        ("comparisons", yours.comparisons, ours.comparisons),
        ("calls of `next`", yours.links, ours.links),
    ] {
        if yours + ours > 0 {
            table += &row(label, &yours.to_string(), &ours.to_string());
        }
    }
    table += &row("stack depth", &stack(yours), &stack(ours));
    let overflow = overflow(yours).map(|words| format!("\n{}", paragraph(&words)));
    indented(&table) + &overflow.unwrap_or_default()
}

fn is_beyond_measure(cost: Cost) -> bool {
    cost.stack_bytes >= MEASURED_STACK_BYTES
}

fn stack(cost: Cost) -> String {
    let more = if is_beyond_measure(cost) { "> " } else { "" };
    format!("{more}{} kB", cost.stack_bytes.div_ceil(1000))
}

/// A warning, if the stack is as deep as recursion down the list would make it.
fn overflow(cost: Cost) -> Option<String> {
    let bytes_each = cost.stack_bytes / cost.length.max(1);
    (cost.stack_bytes > FLAT_STACK_BYTES && bytes_each >= SMALLEST_FRAME_BYTES).then(|| {
        format!(
            "That much stack is the sign of one call inside another for each element. It works, \
             but in a debug build {} {} elements would overflow a stack of {} MiB. A loop has no \
             such limit.",
            if is_beyond_measure(cost) { "at most about" } else { "about" },
            rounded(STACK_BYTES / bytes_each),
            STACK_BYTES >> 20
        )
    })
}

/// To two significant figures.
fn rounded(number: usize) -> usize {
    let unit = 10_usize.pow(number.max(10).ilog10() - 1);
    (number + unit / 2) / unit * unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_stack_that_is_deep_for_its_length_gets_a_warning() {
        let warning =
            |length, stack_bytes| overflow(Cost { length, stack_bytes, ..Cost::default() });
        // 8 MiB at 100 bytes each is 83,886 calls.
        assert!(warning(1000, 100_000).unwrap().contains("about 84000 elements"));
        assert!(warning(1000, 1 << 20).unwrap().contains("at most about 8000 elements"));
        assert_eq!(warning(1000, 5000), None);
        assert_eq!(warning(1_000_000, 100_000), None);
    }
}
