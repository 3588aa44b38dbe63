//! A queue with a tail pointer, into which one bug at a time can be put.

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    RemoveNeedsANode,
    PopLeavesTail,
    RemoveSkipsHead,
    RemoveLeavesTail,
    RemoveSkipsNext,
    RemoveStopsEarly,
}

/// Each bug, and as much as a verdict says about it.
pub const BUGS: [(Bug, &str); 6] = [
    (Bug::RemoveNeedsANode, "`RemoveAll` panics on one kind of queue."),
    (Bug::PopLeavesTail, "`PopFront` sometimes leaves a pointer wrong."),
    (Bug::RemoveSkipsHead, "`RemoveAll` never looks at one place in the queue."),
    (Bug::RemoveLeavesTail, "`RemoveAll` sometimes leaves a pointer wrong."),
    (Bug::RemoveSkipsNext, "`RemoveAll` sometimes moves on too far."),
    (Bug::RemoveStopsEarly, "`RemoveAll` sometimes stops too soon."),
];

/// Node 0 is a sentinel, so `tail` is 0 in an empty queue. No node is ever used again.
pub struct Queue {
    bug: Option<Bug>,
    elements: Vec<u32>,
    next: Vec<Option<usize>>,
    tail: usize,
}

impl Queue {
    pub fn new(bug: Option<Bug>) -> Self {
        Self { bug, elements: vec![0], next: vec![None], tail: 0 }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    pub fn push_back(&mut self, element: u32) {
        self.next[self.tail] = Some(self.next.len());
        self.tail = self.next.len();
        self.elements.push(element);
        self.next.push(None);
    }

    pub fn pop_front(&mut self) -> Option<u32> {
        let first = self.next[0]?;
        self.unlink(0, first, Bug::PopLeavesTail);
        Some(self.elements[first])
    }

    /// Returns `false` in place of a panic.
    pub fn remove_all(&mut self, unwanted: u32) -> bool {
        let Some(first) = self.next[0] else { return !self.has(Bug::RemoveNeedsANode) };
        let mut prev = if self.has(Bug::RemoveSkipsHead) { first } else { 0 };
        let mut has_removed = false;
        while let Some(current) = self.next[prev] {
            if self.elements[current] == unwanted {
                self.unlink(prev, current, Bug::RemoveLeavesTail);
                has_removed = true;
                prev = self.next[prev].filter(|_| self.has(Bug::RemoveSkipsNext)).unwrap_or(prev);
            } else if has_removed && self.has(Bug::RemoveStopsEarly) {
                break;
            } else {
                prev = current;
            }
        }
        true
    }

    fn unlink(&mut self, prev: usize, node: usize, leaves_tail: Bug) {
        self.next[prev] = self.next[node];
        if self.tail == node && !self.has(leaves_tail) {
            self.tail = prev;
        }
    }
}
