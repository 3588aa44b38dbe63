//! Two pointers, one twice as fast as the other.

/// The middle node, or `None` if the list is empty. Of two middle nodes, it is the second.
///
/// `P` is any kind of pointer to a node. `head` is the first node, and `next(node)` is the node
/// after `node`. Each is `None` if there is no such node.
pub fn middle<P: Copy>(head: Option<P>, next: impl Fn(P) -> Option<P>) -> Option<P> {
    todo!()
}
