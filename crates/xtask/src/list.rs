//! Diagrams of a real [`List`], read back from it before and after a call on its cursor.

use anyhow::{Context, Result, bail};
use sparklist_diagram::{Diagram, Row};
use sparklist_storage::List;

/// The labels of a list's nodes, the sentinel's first, and which of them is current.
struct Snapshot {
    nodes: Vec<String>,
    current: usize,
}

/// Draws, for example, `abc move_next remove`. A list with no letters is written `-`.
pub fn diagram(arguments: &str) -> Result<String> {
    let words: Vec<_> = arguments.split(' ').collect();
    let (letters, calls) = words.split_first().context("expected some letters")?;
    let after = Snapshot::after(letters, calls)?;
    let diagram = match calls.split_last() {
        None => Diagram::new().row("", after.row()),
        Some((_, earlier)) => {
            let before = Snapshot::after(letters, earlier)?;
            let is_new =
                |&at: &usize| before.link(&after.nodes[at]) != after.link(&after.nodes[at]);
            let row = (0..after.nodes.len()).filter(is_new).fold(after.row(), Row::changed);
            Diagram::new().row("before", before.row()).row("after", row)
        }
    };
    Ok(diagram.to_string())
}

impl Snapshot {
    fn after(letters: &str, calls: &[&str]) -> Result<Self> {
        let mut list: List<char> = letters.chars().filter(|&letter| letter != '-').collect();
        let mut cursor = list.cursor();
        for &call in calls {
            match call {
                "move_next" => cursor.move_next(),
                "remove" => _ = cursor.remove(),
                "insert_after" => cursor.insert_after('x'),
                _ => bail!("a cursor has no `{call}`"),
            }
        }
        let current = cursor.current().copied();
        let current = 1 + list.iter().take_while(|&&letter| Some(letter) != current).count();
        let nodes = ["sentinel".to_owned()].into_iter().chain(list.iter().map(char::to_string));
        Ok(Self { nodes: nodes.collect(), current })
    }

    /// Where the link out of a node leads, if there is such a node.
    fn link(&self, node: &str) -> Option<Option<&String>> {
        self.nodes.iter().position(|label| label == node).map(|at| self.nodes.get(at + 1))
    }

    fn row(&self) -> Row {
        Row::chain(&self.nodes).pointer(self.current - 1, "prev").pointer(self.current, "current")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_removal_changes_only_the_link_out_of_prev() {
        let diagram = super::diagram("abc move_next remove").unwrap();
        assert!(diagram.contains("before   [sentinel] → [a] → [b] → [c] → ∅\n"), "{diagram}");
        assert!(diagram.contains("after    [sentinel] → [a] ══⇒ [c] → ∅\n"), "{diagram}");
    }
}
