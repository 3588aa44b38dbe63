//! The learner's data, and calls of their code on it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::RefCell;
use std::fmt::Debug;

use super::call::{self, Setting};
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
    /// Takes the data that the case starts with. `read` must not run the learner's code.
    pub fn new(state: S, read: fn(&S, &mut Snapshot)) -> Self {
        // SAFETY: the layout is not empty. The system's allocator is used because ours would take
        // a list that holds only its sentinel for a node.
        let place = unsafe { System.alloc(Self::layout()) }.cast::<S>();
        assert!(!place.is_null(), "out of memory");
        // SAFETY: the block is large enough, and aligned.
        unsafe { place.write(state) };
        crate::probe::check::data_is_at(place.addr(), Self::layout().size());
        Self { state: place, read, setting: Setting::default() }
    }

    fn layout() -> Layout {
        Layout::new::<(S, u8)>()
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
        let (state, read) = (self.state, self.read);
        let (mut code, result) = (Some(code), RefCell::new(None));
        // SAFETY: the block lives as long as `self`. It is not read while `code` runs.
        let read = |snapshot: &mut Snapshot| read(unsafe { &*state }, snapshot);
        let mut run = || {
            // SAFETY: as above.
            let state = unsafe { &mut *state };
            *result.borrow_mut() = code.take().map(|code| code(state));
        };
        let returned = || result.borrow().as_ref().map(|value| format!("{value:?}"));
        call::judge(&mut self.setting, operation, &expected, &read, &mut run, &returned);
        result.into_inner().expect("`judge` returns only if the code did")
    }
}

impl<S> Drop for Subject<S> {
    /// Damaged data isn't safe to drop, and tracked nodes are freed at the end of the case.
    fn drop(&mut self) {
        // SAFETY: `new` made the block, with this layout, and nothing uses it after this.
        unsafe {
            if !std::thread::panicking() && nodes::block_bytes().is_none() {
                self.state.drop_in_place();
            }
            System.dealloc(self.state.cast(), Self::layout());
        }
    }
}
