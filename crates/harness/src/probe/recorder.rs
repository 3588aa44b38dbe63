//! Follows the learner's calls and variables, and writes a frame after each step.

use std::fs::File;
use std::io::Write;
use std::sync::Arc;

use super::Encoding;
use super::frame::{Call, Event, Frame, Kind, Note, Place, RETURNED, Record, Value};
use super::read::{Nodes, Reader, owned_part};
use super::reflect::Part;
use crate::memory::nodes::written_after_free;

/// A recording ends at this many frames, or once this many values have been read for them.
const MOST_FRAMES: usize = 3000;
const MOST_VALUES: usize = 300_000;

pub(super) struct Variable {
    pub name: &'static str,
    /// `None` until a `let` with no value has been given one.
    pub part: Option<Part>,
    /// The parts of it that have been moved out.
    pub moved: Vec<Place>,
}

#[derive(Default)]
pub(super) struct OpenCall {
    pub function: &'static str,
    pub line: usize,
    pub variables: Vec<Variable>,
    /// The line of the `?` that is deciding whether to return.
    pub trying: Option<usize>,
    pub has_returned: bool,
    pub result: Option<Part>,
}

impl OpenCall {
    pub fn variable(&mut self, name: &str) -> Option<&mut Variable> {
        self.variables.iter_mut().rev().find(|variable| variable.name == name)
    }

    /// Notes whether a place such as `node.next` has been moved out of. One that is only borrowed,
    /// or that can be copied, never has.
    pub fn set_moved(&mut self, path: &str, is_moved: bool) {
        let mut names = path.split('.');
        let Some(variable) = names.next().and_then(|name| self.variable(name)) else { return };
        let part = variable.part.and_then(|whole| owned_part(whole, names));
        if let Some(place) = part.filter(|part| part.needs_drop).map(Part::place) {
            variable.moved.retain(|moved| *moved != place);
            variable.moved.extend(is_moved.then_some(place));
        }
    }
}

pub(super) struct Recorder {
    file: File,
    encoding: Encoding,
    pub calls: Vec<OpenCall>,
    pub notes: Vec<(Note, String)>,
    /// Data that the learner's code reaches only through a closure. It is shown as a variable.
    pub hidden: Option<Part>,
    /// Whether an operation is being followed.
    pub is_on: bool,
    ends_when_full: bool,
    has_seen_bad_write: bool,
    /// Whether variables may have been dropped since the last frame.
    pub may_have_dropped: bool,
    nodes: Nodes,
    stack_top: usize,
    last_objects: Vec<Arc<Value>>,
    frames: usize,
    values: usize,
}

impl Recorder {
    pub fn new(file: File, ends_when_full: bool) -> Self {
        Self {
            file,
            encoding: Encoding::default(),
            calls: Vec::new(),
            notes: Vec::new(),
            hidden: None,
            is_on: false,
            ends_when_full,
            has_seen_bad_write: false,
            may_have_dropped: false,
            nodes: Nodes::new(),
            stack_top: 0,
            last_objects: Vec::new(),
            frames: 0,
            values: 0,
        }
    }

    pub fn begin_case(&mut self) {
        self.write(&Record::Case);
        self.nodes.clear();
        self.hidden = None;
        (self.frames, self.values, self.has_seen_bad_write) = (0, 0, false);
    }

    pub fn is_full(&self) -> bool {
        self.frames >= MOST_FRAMES || self.values >= MOST_VALUES
    }

    /// Unbuffered, so that a crash loses nothing.
    pub fn write(&mut self, record: &Record) {
        _ = self.file.write_all(self.encoding.encode(record).as_bytes());
    }

    /// Writes down which line is running.
    pub fn began(&mut self) {
        if let Some(&OpenCall { line, .. }) = self.calls.last() {
            self.write(&Record::Began { line, depth: self.calls.len() });
        }
    }

    /// Records that the running line, or else this one, won't finish. That ends the operation.
    pub fn stop(&mut self, line: Option<usize>) {
        if let Some(running) = self.calls.last().map(|call| call.line).filter(|_| self.is_on) {
            self.record(line.unwrap_or(running), Event::Stopped);
        }
        self.is_on = false;
    }

    pub fn enter(&mut self, function: &'static str, line: usize, stack_address: usize) {
        if self.calls.is_empty() {
            // The check may have moved or freed anything since its last call.
            self.nodes.retain(|_, node| node.lasts(usize::MAX));
            self.notes.clear();
            self.stack_top = stack_address;
        }
        self.calls.push(OpenCall { function, line, ..OpenCall::default() });
    }

    /// Goes on to another line, once what was dropped at the present one has been recorded.
    pub fn move_to(&mut self, line: usize) {
        self.record_drops();
        if let Some(call) = self.calls.last_mut() {
            call.line = line;
        }
    }

    pub fn record_drops(&mut self) {
        if !std::mem::take(&mut self.may_have_dropped) {
            return;
        }
        let frame = self.read(Event::Dropped);
        let before: std::collections::BTreeMap<_, _> =
            self.last_objects.iter().map(|object| (object.place, object)).collect();
        let has_changed = |object: &Arc<Value>| {
            let was = before.get(&object.place);
            was.is_some_and(|was| was.kind == Kind::Node && *was != object)
        };
        if frame.objects.iter().any(has_changed) {
            self.keep(frame);
        }
    }

    pub fn record(&mut self, line: usize, event: Event) {
        let Some(call) = self.calls.last_mut() else { return };
        call.line = line;
        call.has_returned |= event == Event::Returned;
        let frame = self.read(event);
        self.keep(frame);
        self.may_have_dropped = false;
    }

    fn read(&mut self, event: Event) -> Frame {
        let variables = self.calls.iter().flat_map(|call| &call.variables);
        let moved: Vec<Place> = variables.flat_map(|variable| &variable.moved).copied().collect();
        let mut reader = Reader::new(&moved, &mut self.nodes, self.stack_top);
        let mut read_call = |call: &OpenCall| {
            let named = call.variables.iter().map(|variable| (variable.name, variable.part));
            let named = named.chain([(RETURNED, call.result)]);
            let variables = named.filter_map(|(name, part)| Some(reader.variable(name, part?)));
            Call { function: call.function.into(), line: call.line, variables: variables.collect() }
        };
        let mut calls: Vec<Call> = self.calls.iter().map(&mut read_call).collect();
        if let Some((call, hidden)) = calls.last_mut().zip(self.hidden) {
            call.variables.insert(0, reader.variable("slots", hidden));
        }
        let objects = reader.objects();
        self.values += reader.count;
        Frame { event, calls, objects, notes: Vec::new() }
    }

    fn keep(&mut self, mut frame: Frame) {
        if let Some(tag) = written_after_free().filter(|_| !self.has_seen_bad_write) {
            self.notes.push((Note::WrittenAfterFree, tag.name().to_owned()));
            self.has_seen_bad_write = true;
        }
        frame.notes = std::mem::take(&mut self.notes);
        let record = Record::Frame(frame);
        self.write(&record);
        if let Record::Frame(frame) = record {
            self.last_objects = frame.objects;
        }
        self.frames += 1;
        if self.is_full() {
            self.write(&Record::Full);
            self.is_on = false;
            self.calls.clear();
            if self.ends_when_full {
                std::process::exit(0);
            }
        }
    }
}
