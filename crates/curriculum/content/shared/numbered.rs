//! Lists of plain numbers, for timing.

use exercise::{List, Node};

/// A list of `length` nodes, in which the one at `index` holds `element(index)`.
pub fn list(length: usize, element: impl Fn(usize) -> usize) -> List<usize> {
    let link = |next, index| Some(Box::new(Node { element: element(index), next }));
    List { head: (0..length).rev().fold(None, link) }
}
