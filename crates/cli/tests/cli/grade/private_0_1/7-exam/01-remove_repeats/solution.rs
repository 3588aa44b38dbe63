//! `a → a → b → a` becomes `a → b → a`.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

/// Keeps only the first node of each run of equal elements.
pub fn remove_repeats<T: PartialEq>(head: &mut Link<T>) {
    // BEGIN SOLUTION
    let mut current = head.as_deref_mut();
    while let Some(node) = current {
        while let Some(repeat) = node.next.take_if(|next| next.element == node.element) {
            node.next = repeat.next;
        }
        current = node.next.as_deref_mut();
    }
    // END SOLUTION
}
