//! With a cursor, the pointer work is written once and every loop can use it.

pub type Link<T> = Option<Box<Node<T>>>;

pub struct Node<T> {
    pub element: T,
    pub next: Link<T>,
}

pub struct List<T> {
    /// Always there. Its element is never looked at, and its `next` is the first real node.
    pub sentinel: Node<T>,
}

impl<T> Node<T> {
    /// Puts `element` in a new node right after this one.
    pub fn insert_after(&mut self, element: T) {
        let rest = self.next.take();
        self.next = Some(Box::new(Node { element, next: rest }));
    }

    /// Removes the node right after this one, and returns its element.
    pub fn remove_after(&mut self) -> Option<T> {
        let gone = self.next.take()?;
        self.next = gone.next;
        Some(gone.element)
    }
}

/// A place in a list. Its current node is the one after `prev`; at the end there is none.
pub struct Cursor<'a, T> {
    /// Always `Some`, except for a moment inside `move_next`.
    pub prev: Option<&'a mut Node<T>>,
}

impl<T> List<T> {
    /// A cursor at the first element.
    pub fn cursor(&mut self) -> Cursor<'_, T> {
        Cursor { prev: Some(&mut self.sentinel) }
    }
}

impl<T> Cursor<'_, T> {
    /// The current element, or `None` at the end.
    pub fn current(&mut self) -> Option<&mut T> {
        // BEGIN SOLUTION
        Some(&mut self.prev.as_mut()?.next.as_mut()?.element)
        // END SOLUTION
    }

    /// Goes on to the next element. At the end it stays where it is.
    pub fn move_next(&mut self) {
        // BEGIN SOLUTION
        if let Some(prev) = self.prev.take_if(|prev| prev.next.is_some()) {
            self.prev = prev.next.as_deref_mut();
        }
        // END SOLUTION
    }

    /// Removes the current element, if there is one. The one after it becomes current.
    pub fn remove(&mut self) -> Option<T> {
        // BEGIN SOLUTION
        self.prev.as_mut()?.remove_after()
        // END SOLUTION
    }

    /// Inserts after the current element. At the end, it adds a last element, which is then current.
    pub fn insert_after(&mut self, element: T) {
        // BEGIN SOLUTION
        let Some(prev) = &mut self.prev else { return };
        match &mut prev.next {
            Some(current) => current.insert_after(element),
            None => prev.insert_after(element),
        }
        // END SOLUTION
    }
}
