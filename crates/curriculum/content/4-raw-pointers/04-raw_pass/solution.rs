//! The whole show, on a list that C would recognise.

pub struct Node<T> {
    pub element: T,
    /// Null in the last node. Every node came from `Box::into_raw`.
    pub next: *mut Node<T>,
}

/// What becomes of a particle in one step.
pub enum Fate<T> {
    Lives,
    Fades,
    Bursts(Vec<T>),
}

/// Puts `element` in a new node right after `node`.
///
/// # Safety
/// `node` must point to a live node.
pub unsafe fn insert_after<T>(node: *mut Node<T>, element: T) {
    // SAFETY: the caller promises that `node` is live.
    unsafe { (*node).next = Box::into_raw(Box::new(Node { element, next: (*node).next })) }
}

/// Calls `advance` exactly once on every particle after `sentinel`, those born in this pass too,
/// and carries out each fate. A burst's sparks take their parent's place, in any order.
///
/// # Safety
/// `sentinel` must be the start of a list of live nodes, which nothing else is using.
pub unsafe fn pass<T>(sentinel: *mut Node<T>, mut advance: impl FnMut(&mut T) -> Fate<T>) {
    // BEGIN SOLUTION
    // SAFETY: `prev` is always a node that stays, and `current` is not used once it is freed.
    unsafe {
        let mut prev = sentinel;
        while !(*prev).next.is_null() {
            let current = (*prev).next;
            let sparks = match advance(&mut (*current).element) {
                Fate::Lives => {
                    prev = current;
                    continue;
                }
                Fate::Fades => Vec::new(),
                Fate::Bursts(sparks) => sparks,
            };
            (*prev).next = (*current).next;
            drop(Box::from_raw(current));
            for spark in sparks {
                insert_after(prev, spark);
            }
        }
    }
    // END SOLUTION
}
