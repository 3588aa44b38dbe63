//! Three operations that you know, combined to solve a new problem.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Whether the elements are the same from the back as from the front. An empty list is a
    /// palindrome. The list ends as it began.
    pub fn is_palindrome(&mut self, is_equal: impl Fn(&T, &T) -> bool) -> bool {
        // BEGIN SOLUTION
        let mut back = self.split_in_half();
        back.reverse();
        let mut all_equal = true;
        let (mut left, mut right) = (&self.head, &back.head);
        while let (Some(a), Some(b)) = (left, right) {
            all_equal = all_equal && is_equal(&a.element, &b.element);
            (left, right) = (&a.next, &b.next);
        }
        back.reverse();
        self.append(back);
        all_equal
        // END SOLUTION
    }
}

// The rest is from earlier exercises.

impl<T> List<T> {
    /// Keeps the front half, and returns the back half. The front gets the extra node, if any.
    pub fn split_in_half(&mut self) -> List<T> {
        let front_length = self.count().div_ceil(2);
        let mut link = &mut self.head;
        for _ in 0..front_length {
            link = &mut link.as_mut().unwrap().next;
        }
        List { head: link.take() }
    }

    /// Reverses the order of the nodes.
    pub fn reverse(&mut self) {
        let mut rest = self.head.take();
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = self.head.take();
            self.head = Some(node);
        }
    }

    /// Moves the nodes of `other` to the end of this list.
    pub fn append(&mut self, other: List<T>) {
        let mut end = &mut self.head;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = other.head;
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
