//! A node holds one element, and leads to the next node if there is one.

pub struct Node<T> {
    pub element: T,
    // BEGIN SOLUTION
    // STARTER: pub next: Option<Node<T>>,
    pub next: Option<Box<Node<T>>>,
    // END SOLUTION
}

/// Links two nodes, and returns the first: `[first] → [second] → ∅`.
pub fn pair<T>(first: T, second: T) -> Node<T> {
    let last = Node { element: second, next: None };
    // BEGIN SOLUTION
    // STARTER: Node { element: first, next: Some(last) }
    Node { element: first, next: Some(Box::new(last)) }
    // END SOLUTION
}
