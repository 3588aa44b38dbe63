//! The learner's data, and calls of their code on it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fmt::Debug;

use super::call::{self, Code, Setting};
use crate::memory::nodes;
use crate::{Expected, Snapshot};

/// The learner's data in one case, with the function that reads it into a [`Snapshot`].
pub struct Subject<S> {
    /// Never moved, so that a sentinel inside it keeps its address.
    state: *mut S,
    read: fn(&S, &mut Snapshot),
    setting: Setting,
}

impl<S> Subject<S> {
    const LAYOUT: Layout = Layout::new::<(S, u8)>();

    /// Takes the data that the case starts with. `read` must not run the learner's code.
    pub fn new(state: S, read: fn(&S, &mut Snapshot)) -> Self {
        let (place, setting) = allocate(Self::LAYOUT);
        // SAFETY: the block is large enough, and aligned.
        unsafe { std::ptr::write(place as *mut S, state) };
        Self { state: place as *mut S, read, setting }
    }

    /// Gives its calls more time than the usual second or so.
    pub fn slow(mut self) -> Self {
        self.setting.is_slow = true;
        self
    }

    /// Has a verdict list every earlier call, for data whose changes a snapshot doesn't show.
    pub fn listing_every_call(mut self) -> Self {
        self.setting.lists_every_call = true;
        self
    }

    /// The data, for changes of the check's own between calls.
    pub fn state(&mut self) -> &mut S {
        // SAFETY: the block lives as long as `self`, and no call is in progress.
        unsafe { &mut *self.state }
    }

    /// Runs the learner's code, and returns its result only if it did what is expected.
    /// `operation` is the call as the learner would write it, such as `push(new)`.
    pub fn call<R: Debug>(
        &mut self,
        operation: &str,
        expected: Expected,
        code: impl FnOnce(&mut S) -> R,
    ) -> R {
        let mut call = Typed { state: self.state, read: self.read, code: Some(code), result: None };
        call::judge(&mut self.setting, operation, expected, &mut call);
        let Some(result) = call.result else {
            unreachable!("`judge` returns only if the code did")
        };
        result
    }
}

/// All of a call that depends on its types. Every check compiles this anew, so it is kept small.
struct Typed<S, F, R> {
    state: *mut S,
    read: fn(&S, &mut Snapshot),
    code: Option<F>,
    result: Option<R>,
}

impl<S, F: FnOnce(&mut S) -> R, R: Debug> Code for Typed<S, F, R> {
    fn read(&self, snapshot: &mut Snapshot) {
        // SAFETY: the block lives as long as the subject, and the code isn't running.
        (self.read)(unsafe { &*self.state }, snapshot);
    }

    fn run(&mut self) {
        if let Some(code) = self.code.take() {
            // SAFETY: the block lives as long as the subject, and isn't being read.
            self.result = Some(code(unsafe { &mut *self.state }));
        }
    }

    fn result(&self) -> (&dyn Debug, &str) {
        (if let Some(result) = &self.result { result } else { &() }, std::any::type_name::<R>())
    }
}

impl<S> Drop for Subject<S> {
    fn drop(&mut self) {
        // SAFETY: `new` made the block, with this layout, and nothing uses it after this.
        unsafe {
            if may_drop() {
                std::ptr::drop_in_place(self.state);
            }
            free(self.state as *mut u8, Self::LAYOUT);
        }
    }
}

// The rest is not generic, so it is compiled once and not at every save.

/// The system's allocator is used because ours would take a list that holds only its sentinel
/// for a node.
fn allocate(layout: Layout) -> (*mut u8, Setting) {
    // SAFETY: a subject's layout is not empty.
    let place = unsafe { System.alloc(layout) };
    assert!(!place.is_null(), "out of memory");
    crate::probe::check::data_is_at(place.addr(), layout.size());
    (place, Setting::default())
}

/// Damaged data isn't safe to drop, and tracked nodes are freed at the end of the case.
fn may_drop() -> bool {
    !std::thread::panicking() && nodes::block_bytes().is_none()
}

unsafe fn free(place: *mut u8, layout: Layout) {
    // SAFETY: the caller promises that `allocate` gave the block, with this layout.
    unsafe { System.dealloc(place, layout) }
}
