//! Two pointers that keep the same distance between them.

/// The node that is `n` places before the last, or `None` if the list is too short.
///
/// `P` is any kind of pointer to a node. `head` is the first node, and `next(node)` is the node
/// after `node`. Each is `None` if there is no such node.
pub fn nth_from_end<P: Copy>(
    head: Option<P>,
    n: usize,
    next: impl Fn(P) -> Option<P>,
) -> Option<P> {
    todo!()
}
