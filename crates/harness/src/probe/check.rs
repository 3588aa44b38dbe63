//! What the check tells the probes. In a program without probes, none of this does anything.

use super::{
    Blamed, Cause, Note, Of, Part, Record, Shape, blocks, with_any_recorder, with_recorder,
};
use crate::Tag;
use crate::facts::Blame;
use crate::log::Stop;

pub fn case_begins() {
    with_any_recorder(|recorder| recorder.begin_case());
}

/// The learner's code is followed from here until [`operation_ends`].
pub fn operation_begins(operation: &str) {
    with_any_recorder(|recorder| {
        recorder.calls.clear();
        recorder.is_on = !recorder.is_full();
        recorder.write(&Record::Operation(operation.to_owned()));
    });
}

pub fn operation_ends() {
    with_any_recorder(|recorder| recorder.is_on = false);
}

/// The learner's data is in this block, which didn't come from the program's allocator.
pub fn data_is_at(address: usize, size: usize) {
    with_any_recorder(|_| blocks::allocated(address, size));
}

/// The learner's code will reach these slots, each an element and a `next`, only through a closure.
pub fn slots_are_at(slots: &Vec<(Tag, Option<usize>)>) {
    with_any_recorder(|recorder| {
        Of::<(Tag, Option<usize>)>::learn_as(|(element, next)| {
            Shape::record("Node", &[("element", Part::of(element)), ("next", Part::of(next))])
        });
        recorder.hidden = Some(Part::of(slots));
    });
}

pub fn note(note: Note, element: &str) {
    with_recorder(|recorder| recorder.notes.push((note, element.to_owned())));
}

pub fn compared(left: &Tag, right: &Tag) {
    with_recorder(|it| {
        it.notes.push((Note::Compared, format!("{} with {}", left.name(), right.name())))
    });
}

pub fn stopped(stop: &Stop) {
    let line = match stop {
        Stop::Panic(_, place) if place.contains("exercises") => place.rsplit(':').next(),
        _ => None,
    };
    with_any_recorder(|recorder| recorder.stop(line.and_then(|line| line.parse().ok())));
}

pub fn failed(blame: &Blame) {
    let (cause, number, name) = match *blame {
        Blame::Link(node, link) => (Cause::Link, node, link),
        Blame::Root(name) => (Cause::Field, 0, name),
        Blame::Field(ref path) => (Cause::Field, 0, path.as_str()),
        Blame::Element(node) => (Cause::Element, node, ""),
        Blame::Freed(node) => (Cause::Freed, node, ""),
        Blame::Passed(node) => (Cause::Passed, node, ""),
        Blame::Visit(index) => (Cause::Visit, index, ""),
        Blame::WriteAfterFree => (Cause::WriteAfterFree, 0, ""),
        Blame::Work => (Cause::Work, 0, ""),
        Blame::Allocation => (Cause::Allocation, 0, ""),
        Blame::Stop => (Cause::Stop, 0, ""),
        Blame::Return => (Cause::Return, 0, ""),
    };
    with_any_recorder(|it| it.write(&Record::Blamed(Blamed { cause, number, name: name.into() })));
}
