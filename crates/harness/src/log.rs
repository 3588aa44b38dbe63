//! What happened during one call of the learner's code.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use crate::Tag;
use crate::memory::{self, Usage};
use crate::probe::{Note, check};

/// The events of one call.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// The elements that were looked at, in order.
    pub visits: Vec<Tag>,
    /// The elements that were dropped, in order.
    pub drops: Vec<Tag>,
    /// How many times two elements were compared.
    pub comparisons: usize,
    /// How many links were followed, where the check can see that.
    pub links: usize,
    /// How many of them were followed after one had led nowhere. `None` if none has.
    pub links_after_end: Option<usize>,
    /// How many times an element was cloned.
    pub clones: usize,
    /// What was allocated and freed.
    pub usage: Usage,
    /// The most stack in use, where that was measured.
    pub stack_bytes: Option<usize>,
    /// Whether what it returned holds elements, and not only their tags.
    pub returns_items: bool,
    /// Why the call didn't return, if it didn't. Nothing after that is logged.
    pub stop: Option<Stop>,
    most_visits: usize,
    most_comparisons: usize,
    most_links: usize,
}

/// Why a call was stopped.
#[derive(Clone, Debug)]
pub enum Stop {
    /// It misused a node's memory.
    Misuse(Misuse),
    /// It made far more visits than any answer needs.
    Visits,
    /// It made far more comparisons than any answer needs. These two were the last.
    Comparisons(Tag, Tag),
    /// It followed far more links than any answer needs.
    Links,
    /// It panicked: the message, and `file:line`.
    Panic(String, String),
    /// It crashed or never ended in an earlier run, and was not made again.
    Died,
}

/// A misuse of memory, and the element of the node concerned.
#[derive(Clone, Copy, Debug)]
pub enum Misuse {
    /// A link was read from the node after its free, and then used.
    LinkRead(Tag),
    /// The element was used after the free.
    LookedAt(Tag),
    /// The element was used after it was dropped.
    LookedAtAfterDrop(Tag),
    /// The node was written to after its free.
    Written(Tag),
    /// The node was freed a second time.
    FreedTwice(Tag),
    /// The element was dropped a second time.
    DroppedTwice(Tag),
    /// Memory that never held an element was used as one, or freed.
    NotAnElement,
}

thread_local! {
    // The allocator writes to the log, and can't use a thread-local that has a destructor.
    static LOG: ManuallyDrop<RefCell<Option<Log>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

impl Log {
    pub(crate) fn died() -> Self {
        Self { stop: Some(Stop::Died), ..Self::default() }
    }
}

pub(crate) fn open(most_visits: usize, most_comparisons: usize, most_links: usize) {
    let new = Log { most_visits, most_comparisons, most_links, ..Log::default() };
    LOG.with(|log| log.replace(Some(new)));
}

pub(crate) fn close() -> Log {
    LOG.with(|log| log.take()).unwrap_or_default()
}

pub(crate) fn is_open() -> bool {
    LOG.with(|log| log.borrow().is_some())
}

/// Changes the log, if one is open. Returns whether `change` gave a reason to stop the call.
fn write(change: impl FnOnce(&mut Log) -> Option<Stop>) -> bool {
    LOG.with(|log| match log.try_borrow_mut().as_deref_mut() {
        Ok(Some(log)) if log.stop.is_none() => {
            log.stop = change(log);
            log.stop.as_ref().inspect(|stop| check::stopped(stop)).is_some()
        }
        _ => false,
    })
}

/// Like `write`, and leaves the learner's code if there is a reason to.
fn write_or_unwind(change: impl FnOnce(&mut Log) -> Option<Stop>) {
    if write(change) && !std::thread::panicking() {
        std::panic::resume_unwind(Box::new(()));
    }
}

/// Records why the call has to stop, from a place that can't unwind.
pub(crate) fn note(stop: Stop) {
    write(|_| Some(stop));
}

pub(crate) fn misused(misuse: Misuse) {
    write_or_unwind(|_| Some(Stop::Misuse(misuse)));
}

pub(crate) fn visited(tag: Tag) {
    check::note(Note::Visited, tag.name());
    write_or_unwind(|log| {
        memory::uncounted(|| log.visits.push(tag));
        (log.visits.len() > log.most_visits).then_some(Stop::Visits)
    });
}

pub(crate) fn compared(left: &Tag, right: &Tag) {
    check::compared(left, right);
    write_or_unwind(|log| {
        log.comparisons += 1;
        (log.comparisons > log.most_comparisons).then_some(Stop::Comparisons(*left, *right))
    });
}

pub(crate) fn followed(is_end: bool) {
    write_or_unwind(|log| {
        log.links += 1;
        log.links_after_end = log.links_after_end.map(|count| count + 1).or(is_end.then_some(0));
        (log.links > log.most_links).then_some(Stop::Links)
    });
}

pub(crate) fn dropped(tag: Tag) {
    check::note(Note::Dropped, tag.name());
    write(|log| {
        memory::uncounted(|| log.drops.push(tag));
        None
    });
}

pub(crate) fn cloned() {
    write(|log| {
        log.clones += 1;
        None
    });
}
