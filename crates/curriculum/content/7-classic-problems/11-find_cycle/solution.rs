//! On a cycle, a fast pointer catches up with a slow one.

/// Any node that is on the list's cycle, or `None` if the list has an end.
///
/// A node is the index of its slot. `head` is the first node, and `next(node)` is the node after
/// `node`. Each is `None` if there is no such node.
pub fn node_on_cycle(head: Option<usize>, next: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    // BEGIN SOLUTION
    let (mut slow, mut fast) = (head?, head?);
    loop {
        slow = next(slow)?;
        fast = next(next(fast)?)?;
        if slow == fast {
            return Some(slow);
        }
    }
    // END SOLUTION
}
