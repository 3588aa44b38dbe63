//! One list is divided into two, and the two are joined.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Moves the nodes for which `goes_first` is true to the front. Both groups keep their order.
    pub fn partition(&mut self, goes_first: impl Fn(&T) -> bool) {
        // BEGIN SOLUTION
        let mut rest = self.head.take();
        let mut others = None;
        let (mut first_tail, mut others_tail) = (&mut self.head, &mut others);
        while let Some(mut node) = rest {
            rest = node.next.take();
            if goes_first(&node.element) {
                first_tail = &mut first_tail.insert(node).next;
            } else {
                others_tail = &mut others_tail.insert(node).next;
            }
        }
        *first_tail = others;
        // END SOLUTION
    }
}
