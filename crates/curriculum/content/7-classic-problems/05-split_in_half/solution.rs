//! Taking one link makes two lists of one.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Keeps the front half, and returns the back half. The front gets the extra node, if any.
    pub fn split_in_half(&mut self) -> List<T> {
        // BEGIN SOLUTION
        let front_length = self.count().div_ceil(2);
        let mut link = &mut self.head;
        for _ in 0..front_length {
            link = &mut link.as_mut().unwrap().next;
        }
        List { head: link.take() }
        // END SOLUTION
    }

    /// How many nodes there are. It walks the whole list.
    pub fn count(&self) -> usize {
        let (mut count, mut link) = (0, &self.head);
        while let Some(node) = link {
            count += 1;
            link = &node.next;
        }
        count
    }
}
