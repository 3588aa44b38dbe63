//! Split the list, sort each half, and merge them.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    pub head: Link<T>,
}

impl<T> List<T> {
    /// Sorts the list, smallest first. Equal elements keep their order.
    /// `is_less(a, b)` says whether `a` must come before `b`.
    pub fn sort(&mut self, is_less: &impl Fn(&T, &T) -> bool) {
        todo!()
    }
}

// The rest is from the exercises before this one.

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

    /// Moves the nodes of `other` into this list. Both are sorted, and so is the result.
    /// Among equal elements, those of `self` come first.
    pub fn merge(&mut self, other: List<T>, is_less: impl Fn(&T, &T) -> bool) {
        let (mut left, mut right) = (self.head.take(), other.head);
        let mut tail = &mut self.head;
        while let (Some(a), Some(b)) = (&left, &right) {
            let from = if is_less(&b.element, &a.element) { &mut right } else { &mut left };
            let mut node = from.take().unwrap();
            *from = node.next.take();
            tail = &mut tail.insert(node).next;
        }
        *tail = left.or(right);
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
