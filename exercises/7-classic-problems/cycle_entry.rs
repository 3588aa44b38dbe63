//! The second half of Floyd's algorithm.

/// The first node of the list that is on its cycle, or `None` if the list has an end.
///
/// A node is the index of its slot. `head` is the first node, and `next(node)` is the node after
/// `node`. Each is `None` if there is no such node.
pub fn cycle_entry(head: Option<usize>, next: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    todo!()
}

/// Where a slow and a fast pointer from the head first meet, or `None` if the list has an end.
/// Call it as `meeting_node(head, &next)`, so that you can still use `next` afterwards.
pub fn meeting_node(head: Option<usize>, next: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    let (mut slow, mut fast) = (head?, head?);
    loop {
        slow = next(slow)?;
        fast = next(next(fast)?)?;
        if slow == fast {
            return Some(slow);
        }
    }
}
