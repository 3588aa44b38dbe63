//! This time the code is ours, and the tests are yours.
//!
//! The code is a queue: a singly linked list with `head` and `tail` pointers. We have one right
//! version, and six that each have one bug. Every test starts with an empty queue.

/// One call, and what a right queue returns from it.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    /// `PushBack(7)` adds 7 at the back.
    PushBack(u32),
    /// `PopFront(Some(7))` takes the first element out, and expects it to be 7. `PopFront(None)`
    /// expects the queue to be empty.
    PopFront(Option<u32>),
    /// `RemoveAll(7)` removes every 7, if there are any. The other elements keep their order.
    RemoveAll(u32),
}

use Call::*;

/// Up to 10 tests, of up to 10 calls each. A test catches a bug if a `PopFront` gets something that
/// it doesn't expect, or if the queue panics.
pub fn tests() -> Vec<Vec<Call>> {
    // BEGIN SOLUTION
    // STARTER: vec![
    // STARTER:     vec![PushBack(1), PushBack(2), PushBack(3), RemoveAll(2), PopFront(Some(1))],
    // STARTER:     // Add your tests here.
    // STARTER: ]
    vec![
        // An empty queue.
        vec![RemoveAll(1), PopFront(None)],
        // A queue that has been emptied is used again.
        vec![PushBack(1), PopFront(Some(1)), PushBack(2), PopFront(Some(2))],
        // The first element is removed.
        vec![PushBack(1), RemoveAll(1), PopFront(None)],
        // The last element is removed, and then `tail` is needed.
        vec![
            PushBack(1),
            PushBack(2),
            RemoveAll(2),
            PushBack(3),
            PopFront(Some(1)),
            PopFront(Some(3)),
        ],
        // Two in a row are removed.
        vec![
            PushBack(1),
            PushBack(2),
            PushBack(2),
            RemoveAll(2),
            PopFront(Some(1)),
            PopFront(None),
        ],
        // Two that are apart are removed.
        vec![
            PushBack(2),
            PushBack(1),
            PushBack(2),
            RemoveAll(2),
            PopFront(Some(1)),
            PopFront(None),
        ],
    ]
    // END SOLUTION
}
