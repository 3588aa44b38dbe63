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

// Your list goes here.
