//! A whole singly linked list, from an empty file. Write `pub struct List<T>`, with:
//!
//! - `pub fn push_front(&mut self, element: T)` and `pub fn pop_front(&mut self) -> Option<T>`
//! - `Default`: an empty list, even if `T` has no default
//! - `FromIterator<T>`: the iterator's first element is the list's first
//! - `IntoIterator`, for `List<T>` and for `&List<T>`: from the first element to the last
//! - `Debug`, which prints as a `Vec` does: `[1, 2, 3]`, and a line for each element with `{:#?}`
//! - `Clone` and `PartialEq`
//! - `Drop`
//!
//! None of them may recurse: each is tried on a very long list.

// BEGIN SOLUTION
// STARTER: // Your list goes here.
use std::fmt;

type Link<T> = Option<Box<Node<T>>>;

struct Node<T> {
    element: T,
    next: Link<T>,
}

pub struct List<T> {
    head: Link<T>,
}

impl<T> List<T> {
    pub fn push_front(&mut self, element: T) {
        self.head = Some(Box::new(Node { element, next: self.head.take() }));
    }

    pub fn pop_front(&mut self) -> Option<T> {
        let node = self.head.take()?;
        self.head = node.next;
        Some(node.element)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        List { head: None }
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        while self.pop_front().is_some() {}
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        let mut list = List::default();
        let mut end = &mut list.head;
        for element in elements {
            end = &mut end.insert(Box::new(Node { element, next: None })).next;
        }
        list
    }
}

pub struct IntoIter<T>(List<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.pop_front()
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}

pub struct Iter<'a, T>(&'a Link<T>);

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        let node = self.0.as_ref()?;
        self.0 = &node.next;
        Some(&node.element)
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        Iter(&self.head)
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<T: Clone> Clone for List<T> {
    fn clone(&self) -> Self {
        self.into_iter().cloned().collect()
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.into_iter().eq(other)
    }
}
// END SOLUTION
