//! What the probes record.

use std::sync::Arc;

/// Where a value is. A struct and its first field share an address, so the type counts too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The address of its first byte.
    pub address: usize,
    /// A number that stands for its type.
    pub type_number: usize,
}

/// Declares an enum with no fields, and the list of its variants that gives each a number.
macro_rules! numbered {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub(super) const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

numbered! {
    /// What sort of value it is.
    Kind {
        /// A type that the probes can't read, such as a closure.
        Opaque,
        /// An element that the check made. The text is its label, and that of its one part its name.
        Element,
        /// A `usize`, which may be an index.
        Index,
        /// Any other number, a `bool` or a string.
        Text,
        /// `None`, where the `Option` holds no pointer.
        None,
        /// `Some`, with one part.
        Some,
        /// A null pointer, or `None` in place of a pointer, which the text then says.
        Null,
        /// A `Box` or an `Rc`.
        Owner,
        /// A reference, a raw pointer or a `Weak`.
        Pointer,
        /// A struct, a tuple or an enum. The text is the name of the struct or the variant.
        Record,
        /// A record that links to its own type, or that has a block of memory to itself.
        Node,
        /// The slots of a `Vec`, a `VecDeque` or a slice.
        Slots,
        /// The entries of a map. Each part is named after its key.
        Map,
        /// It has been moved out.
        Moved,
        /// Its memory has been freed.
        Freed,
        /// There is no value at this address. If it was read from a freed node, the text names that.
        Invalid,
    }
}

numbered! {
    /// What has just happened.
    Event {
        /// A function or a closure was entered.
        Called,
        /// A statement ran.
        Ran,
        /// The condition of an `if` held.
        Held,
        /// The condition of an `if`, or the pattern of a `let … else`, failed.
        Failed,
        /// An arm of a `match` was chosen.
        Matched,
        /// An iteration of a `while` or a `loop` began.
        Iteration,
        /// An iteration of a `for` began.
        NextItem,
        /// The condition of a `while` failed, or a `for` ran out of items.
        LoopEnded,
        /// Variables went out of scope, and dropping them changed something.
        Dropped,
        /// A function returned.
        Returned,
        /// The line didn't finish: it panicked or crashed, or the check stopped it.
        Stopped,
    }
}

numbered! {
    /// Something that leaves no mark on a variable.
    Note {
        /// An element was looked at.
        Visited,
        /// Two elements were compared: `a with b`.
        Compared,
        /// An element was dropped.
        Dropped,
        /// An arm of a `match` was chosen. In place of a name, it has the arm's line.
        Arm,
        /// Memory was allocated, for anything but text.
        Allocated,
        /// A node was found to have been written to since it was freed.
        WrittenAfterFree,
    }
}

numbered! {
    /// The event that a failure is about: the wire's form of the facts' `Blame`.
    Cause {
        /// The last write to the named link of the node.
        Link,
        /// The last write to the named head, pointer, free list or field.
        Field,
        /// The last change to the node's element.
        Element,
        /// The freeing of the node.
        Freed,
        /// Going past the node, or letting go of it.
        Passed,
        /// The visit with this index.
        Visit,
        /// A write to a freed node.
        WriteAfterFree,
        /// The line or the loop that did the most work.
        Work,
        /// An allocation.
        Allocation,
        /// Whatever stopped the call.
        Stop,
        /// The end of the call.
        Return,
    }
}

/// What to look for in the frames of the operation that failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Blamed {
    /// The sort of event.
    pub cause: Cause,
    /// A node's address, a slot's index or a visit's, where the cause has one.
    pub number: usize,
    /// A link's or a field's name, where the cause has one.
    pub name: String,
}

/// A variable, a field or a slot, with all that it holds in place. Pointers are not followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// The name of the variable or the field, or the number of the slot.
    pub name: String,
    /// Where it is.
    pub place: Place,
    /// What sort of value it is.
    pub kind: Kind,
    /// See [`Kind`].
    pub text: String,
    /// What a pointer points to.
    pub target: Place,
    /// How many `Rc`s own it, or 0.
    pub owners: usize,
    /// Its fields or slots.
    pub parts: Vec<Value>,
}

/// A call that hasn't returned yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The function's name, or `closure`.
    pub function: String,
    /// The line that it is at.
    pub line: usize,
    /// The variables in scope, oldest first.
    pub variables: Vec<Value>,
}

/// The name of the variable that stands for a function's result.
pub const RETURNED: &str = "returned";

/// The state of the learner's program after one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// What the innermost call has just done, at its line.
    pub event: Event,
    /// Outermost first, and never empty.
    pub calls: Vec<Call>,
    /// All that a pointer leads to, and every node that has been seen before. Frames that are
    /// read back share those that didn't change.
    pub objects: Vec<Arc<Value>>,
    /// What else happened during the step, each with the name of the element concerned.
    pub notes: Vec<(Note, String)>,
}

/// One line of a recording.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// A case begins. Whatever came before was another.
    Case,
    /// The check calls the learner's code: `push(new)`.
    Operation(String),
    /// The latest operation failed.
    Blamed(Blamed),
    /// A line is running. If nothing follows, the program ended there.
    Began {
        /// Its number.
        line: usize,
        /// How many calls are open.
        depth: usize,
    },
    /// A step has run.
    Frame(Frame),
    /// The recording has reached its limit. No more frames follow.
    Full,
}
