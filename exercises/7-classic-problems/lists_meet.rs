//! Two lists with one tail.

/// The first node that is in both lists, or `None` if they share no node.
///
/// A node is the index of its slot. `a` and `b` are the lists' first nodes, and `next(node)` is
/// the node after `node`. Each is `None` if there is no such node.
pub fn first_shared(
    a: Option<usize>,
    b: Option<usize>,
    next: impl Fn(usize) -> Option<usize>,
) -> Option<usize> {
    todo!()
}

/// How many nodes a list has.
/// Call it as `count(a, &next)`, so that you can still use `next` afterwards.
pub fn count(head: Option<usize>, next: impl Fn(usize) -> Option<usize>) -> usize {
    let (mut count, mut link) = (0, head);
    while let Some(node) = link {
        count += 1;
        link = next(node);
    }
    count
}
