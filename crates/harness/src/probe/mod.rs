//! The probes that the debugger puts in a copy of the learner's file.
//!
//! The course's instrumenter inserts calls to the functions here, around each statement. They
//! write a [`Frame`] after every step. A variable's address is taken once, where it is bound, so
//! the probes never meet the borrow checker. They do nothing until [`start`] is called.

#![allow(unsafe_code)]

mod blocks;
pub(crate) mod check;
mod encoding;
mod frame;
mod read;
mod recorder;
mod reflect;
mod types;

use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use blocks::Allocator;
pub use encoding::Encoding;
pub use frame::{Blamed, Call, Cause, Event, Frame, Kind, Note, Place, RETURNED, Record, Value};
use recorder::{OpenCall, Recorder, Variable};
pub use reflect::{Hold, Innermost, Of, Part, Reflect, Shape, Unreadable};

/// The file, in the program's working folder, that the records go to.
pub const RECORDING: &str = "recording";

static RECORDER: Mutex<Option<Recorder>> = Mutex::new(None);
static IS_STARTED: AtomicBool = AtomicBool::new(false);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts recording. With `ends_when_full`, the program goes no further than the recording can.
pub fn start(ends_when_full: bool) {
    blocks::unseen(|| {
        types::enter_common();
        let file = File::create(RECORDING).ok();
        *lock(&RECORDER) = file.map(|file| Recorder::new(file, ends_when_full));
    });
    IS_STARTED.store(true, Relaxed);
}

fn with_any_recorder(action: impl FnOnce(&mut Recorder)) {
    if IS_STARTED.load(Relaxed) {
        blocks::unseen(|| lock(&RECORDER).as_mut().map_or((), action));
    }
}

/// Acts only during an operation. What a panic drops on its way out is no step of the learner's.
fn with_recorder(action: impl FnOnce(&mut Recorder)) {
    with_any_recorder(|recorder| match recorder.is_on {
        true if std::thread::panicking() => recorder.stop(None),
        true => action(recorder),
        false => {}
    });
}

fn with_call(action: impl FnOnce(&mut OpenCall)) {
    with_recorder(|recorder| recorder.calls.last_mut().map_or((), action));
}

/// Runs `action` as a scope is left. If a `?` is the reason, that is recorded first.
fn leaving(action: impl FnOnce(&mut Recorder)) {
    with_recorder(|recorder| {
        if let Some(line) = recorder.calls.last_mut().and_then(|call| call.trying.take()) {
            recorder.record(line, Event::Returned);
        }
        action(recorder);
        recorder.may_have_dropped = true;
    });
}

/// Lasts as long as a call.
pub struct CallGuard(());

/// A function or a closure begins.
pub fn call(function: &'static str, line: usize) -> CallGuard {
    with_recorder(|recorder| recorder.enter(function, line, (&raw const line).addr()));
    CallGuard(())
}

impl Drop for CallGuard {
    fn drop(&mut self) {
        leaving(|recorder| {
            match &recorder.calls[..] {
                [call] if !call.has_returned => recorder.record(call.line, Event::Returned),
                _ => recorder.record_drops(),
            }
            recorder.calls.pop();
            recorder.began();
        });
        with_recorder(|recorder| recorder.may_have_dropped = false);
    }
}

/// Lasts as long as a variable is in scope.
pub struct Watch(usize);

/// A variable is bound. If it owns something, that was moved out of the place named `source`.
pub fn watch<X>(name: &'static str, variable: *const X, source: &str) -> Watch {
    declare(name, Some(Part::of(variable)), source)
}

/// A `let` has no value yet.
pub fn watch_later(name: &'static str) -> Watch {
    declare(name, None, "")
}

/// A parameter is bound. One that owns nothing is still shown as the function returns.
pub fn watch_parameter<X>(name: &'static str, variable: *const X) -> Option<Watch> {
    let watch = watch(name, variable, "");
    if std::mem::needs_drop::<X>() {
        return Some(watch);
    }
    std::mem::forget(watch);
    None
}

fn declare(name: &'static str, part: Option<Part>, source: &str) -> Watch {
    let mut index = 0;
    with_call(|call| {
        index = call.variables.len();
        if part.is_some_and(|part| part.needs_drop) {
            call.set_moved(source, true);
        }
        call.variables.push(Variable { name, part, moved: Vec::new() });
    });
    Watch(index)
}

impl Drop for Watch {
    fn drop(&mut self) {
        leaving(|recorder| {
            let Some(variables) = recorder.calls.last_mut().map(|call| &mut call.variables) else {
                return;
            };
            if self.0 < variables.len() {
                variables.remove(self.0);
            }
        });
    }
}

/// A variable has been given a new value.
pub fn assigned<X>(name: &str, variable: *const X) {
    let part = Some(Part::of(variable));
    with_call(|call| {
        if let Some(variable) = call.variable(name) {
            (variable.part, variable.moved) = (part, Vec::new());
        }
    });
}

/// A field such as `node.next` has been given a new value.
pub fn assigned_field(path: &str) {
    with_call(|call| call.set_moved(path, false));
}

/// A line is about to run, and uses these places by value.
pub fn at(line: usize, moves: &[&str]) {
    with_recorder(|recorder| {
        recorder.move_to(line);
        recorder.began();
    });
    with_call(|call| moves.iter().for_each(|path| call.set_moved(path, true)));
}

/// Something has happened at this line: records a frame.
pub fn frame(line: usize, event: Event) {
    with_recorder(|recorder| recorder.record(line, event));
}

/// The `match` at `line` has chosen an arm.
pub fn matched(line: usize, arm_line: usize) {
    with_recorder(|recorder| recorder.notes.push((Note::Arm, arm_line.to_string())));
    frame(line, Event::Matched);
}

/// Goes round the items of the `for` at `line`, so that getting one belongs to that line.
pub fn items<I: IntoIterator>(line: usize, items: I) -> impl Iterator<Item = I::Item> {
    let mut items = Some(items.into_iter());
    std::iter::from_fn(move || {
        at(line, &[]);
        let item = items.as_mut()?.next();
        if item.is_none() {
            items = None;
            frame(line, Event::LoopEnded);
        }
        item
    })
}

/// Records a frame when it is dropped, however its statement ends.
pub struct Step(usize);

/// A statement is about to run. See [`at`].
pub fn step(line: usize, moves: &[&str]) -> Step {
    at(line, moves);
    Step(line)
}

impl Step {
    /// The statement has run to its end.
    pub fn done(self) {
        frame(self.0, Event::Ran);
        std::mem::forget(self);
    }
}

impl Drop for Step {
    fn drop(&mut self) {
        leaving(|recorder| {
            if recorder.calls.last().is_some_and(|call| !call.has_returned) {
                recorder.record(self.0, Event::Ran);
            }
        });
    }
}

/// Is dropped just before the variables of a block, so that their drops belong to its last line.
pub struct ClosingBrace(pub usize);

impl Drop for ClosingBrace {
    fn drop(&mut self) {
        leaving(|recorder| recorder.move_to(self.0));
    }
}

/// The function is about to return this value.
pub fn returns<X>(line: usize, result: *const X) {
    let result = Some(Part::of(result));
    with_call(|call| call.result = result);
    frame(line, Event::Returned);
}

/// Goes round the operand of a `?`.
pub fn trying<X>(line: usize, operand: X) -> X {
    with_call(|call| call.trying = Some(line));
    operand
}

/// Goes round a `?`, and so runs only if that doesn't return.
pub fn tried<X>(value: X) -> X {
    with_call(|call| call.trying = None);
    value
}
