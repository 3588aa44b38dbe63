//! How each type is taken apart.
//!
//! A probe in generic code can't require a trait of a variable's type, but it can always ask for
//! the type's name. So the types that the learner's file spells out are entered in a table by name,
//! through [`learn!`](crate::learn), and a variable is read by looking its type up there.

use std::any::type_name;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::marker::PhantomData;
use std::mem::{self, ManuallyDrop};
use std::ptr::NonNull;
use std::rc::{Rc, Weak};

use super::types;

/// Slots after this many are left out.
const MOST_SLOTS: usize = 2000;

/// A value that hasn't been read yet.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub(super) address: usize,
    pub(super) type_name: &'static str,
    pub(super) size: usize,
    /// Whether using it by value must be a move.
    pub(super) needs_drop: bool,
}

impl Part {
    /// The value at this address.
    pub fn of<X>(value: *const X) -> Self {
        Self {
            address: value.expose_provenance(),
            type_name: type_name::<X>(),
            size: size_of::<X>(),
            needs_drop: mem::needs_drop::<X>(),
        }
    }

    /// This and the values after it in an array of `length`.
    fn array(self, length: usize) -> Vec<Self> {
        let slot = |index| Self { address: self.address + index * self.size, ..self };
        (0..length.min(MOST_SLOTS)).map(slot).collect()
    }
}

/// What a pointer means for the value that it points to.
#[derive(Clone, Copy, Debug)]
pub enum Hold {
    /// A reference: the value may be anywhere.
    Borrows,
    /// A raw pointer: there may be no value.
    Raw,
    /// A `Box`.
    Owns,
    /// An `Rc`. The function counts the owners of the value at an address.
    Shares(unsafe fn(usize) -> usize),
    /// A `Weak`, with the same function.
    Weak(unsafe fn(usize) -> usize),
}

/// The outermost layer of a value.
#[derive(Debug)]
pub enum Shape {
    /// Nothing is known, beyond what the type's name says.
    Opaque,
    /// An element that the check made, by its label and its name.
    Element(String, String),
    /// A `usize`.
    Index(usize),
    /// Anything else that is just printed.
    Text(String),
    /// An `Option`.
    Optional(Option<Part>),
    /// A cell, which is shown as what it holds.
    Wrapper(Part),
    /// A pointer, whose target's address is 0 if it is null.
    Pointer(Part, Hold),
    /// The name of a struct or a variant, and its fields.
    Record(&'static str, Vec<(&'static str, Part)>),
    /// Values side by side.
    Slots(Vec<Part>),
    /// Values, each with its key if that can be shown.
    Map(Vec<(Option<Part>, Part)>),
}

impl Shape {
    /// A struct or a variant.
    pub fn record(name: &'static str, fields: &[(&'static str, Part)]) -> Self {
        Self::Record(name, fields.to_vec())
    }

    /// The values of a map whose keys can't be shown.
    pub fn values<'a, X: 'a>(values: impl Iterator<Item = &'a X>) -> Self {
        Self::Map(values.take(MOST_SLOTS).map(|value| (None, Part::of(value))).collect())
    }
}

/// A type that can be taken apart. The instrumenter implements it for the learner's own types.
pub trait Reflect {
    /// The type inside this one, which is learnt next.
    type Inner;

    /// The outermost layer of this value.
    fn shape(&self) -> Shape {
        Shape::Opaque
    }

    /// Learns the other types that come with this one, such as those of its fields.
    fn learn_others() {}
}

/// Stands for a type. Where the type is known to be [`Reflect`], `learn` is the inherent method;
/// elsewhere, as for a type parameter, the call falls back to [`Unreadable`].
pub struct Of<X>(PhantomData<X>);

impl<X> Of<X> {
    /// The type `X`.
    pub const TYPE: Self = Self(PhantomData);

    /// The type of a variable.
    pub fn variable(_: *const X) -> Self {
        Self::TYPE
    }

    /// Learns a type from another crate, which `shape` takes apart. Returns whether it was new.
    pub fn learn_as(shape: fn(&X) -> Shape) -> bool {
        types::enter::<Option<X>>(Some(Reflect::shape));
        types::enter::<Vec<X>>(Some(Reflect::shape));
        types::enter(Some(shape))
    }
}

impl<X: Reflect> Of<X> {
    /// Learns the type, and moves on to the one inside it.
    pub fn learn(self) -> Of<X::Inner> {
        if Self::learn_as(X::shape) {
            X::learn_others();
        }
        Of::TYPE
    }
}

/// See [`Of`].
pub trait Unreadable {
    /// Learns the type's size, and how to read an `Option` or a `Vec` of it.
    fn learn(self) -> Innermost;
}

impl<X> Unreadable for Of<X> {
    fn learn(self) -> Innermost {
        types::enter::<Option<X>>(Some(Reflect::shape));
        types::enter::<Vec<X>>(Some(Reflect::shape));
        types::enter::<X>(None);
        Innermost
    }
}

/// Where there are no more types to learn.
pub struct Innermost;

impl Unreadable for Innermost {
    fn learn(self) -> Self {
        self
    }
}

/// Learns the type that an [`Of`](crate::probe::Of) stands for, and those inside it, six deep.
#[macro_export]
macro_rules! learn {
    ($of:expr) => {{
        use $crate::probe::Unreadable as _;
        $of.learn().learn().learn().learn().learn().learn();
    }};
}

/// Implements [`Reflect`] for types that hold an `X`.
macro_rules! reflect {
    ($([$($others:tt)*] $type:ty $(, |$value:ident| $shape:expr)?;)*) => {$(
        impl<X, $($others)*> Reflect for $type {
            type Inner = X;
            $(fn shape(&self) -> Shape {
                let $value = self;
                $shape
            })?
        }
    )*};
}

reflect! {
    // These are one address each, so they are read by their names: see `types::pointer`.
    [] &X;
    [] &mut X;
    [] *const X;
    [] *mut X;
    [] NonNull<X>;
    [] Box<X>;
    [] Rc<X>, |rc| Shape::Pointer(Part::of(Rc::as_ptr(rc)), Hold::Shares(owners::<X>));
    [] Weak<X>, |weak| {
        let is_empty = weak.ptr_eq(&Weak::new());
        let target = if is_empty { std::ptr::null() } else { weak.as_ptr() };
        Shape::Pointer(Part::of(target), Hold::Weak(owners::<X>))
    };
    [] Ref<'_, X>, |guard| Shape::Pointer(Part::of::<X>(&**guard), Hold::Borrows);
    [] RefMut<'_, X>, |guard| Shape::Pointer(Part::of::<X>(&**guard), Hold::Borrows);
    [] Cell<X>, |cell| Shape::Wrapper(Part::of(cell.as_ptr()));
    [] Option<X>, |option| Shape::Optional(option.as_ref().map(|value| Part::of(value)));
    [] Vec<X>, |slots| Shape::Slots(Part::of(slots.as_ptr()).array(slots.len()));
    [] &[X], |slots| Shape::Slots(Part::of(slots.as_ptr()).array(slots.len()));
    [] &mut [X], |slots| Shape::Slots(Part::of(slots.as_ptr()).array(slots.len()));
    [const N: usize] [X; N], |slots| Shape::Slots(Part::of(slots.as_ptr()).array(N));
    [] VecDeque<X>, |deque| Shape::Slots(deque.iter().map(|slot| Part::of(slot)).collect());
    [K, S] HashMap<K, X, S>, |map| entries(map.iter());
    [K] BTreeMap<K, X>, |map| entries(map.iter());
    [Y] (X, Y), |pair| Shape::record("", &[("0", Part::of(&pair.0)), ("1", Part::of(&pair.1))]);
    [E] Result<X, E>, |result| match result {
        Ok(value) => Shape::record("Ok", &[("0", Part::of(value))]),
        Err(error) => Shape::record("Err", &[("0", Part::of(error))]),
    };
}

impl<X> Reflect for RefCell<X> {
    type Inner = X;

    fn shape(&self) -> Shape {
        Shape::Wrapper(Part::of(self.as_ptr()))
    }

    fn learn_others() {
        types::enter::<Ref<X>>(Some(Reflect::shape));
        types::enter::<RefMut<X>>(Some(Reflect::shape));
    }
}

fn entries<'a, K: 'a, V: 'a>(map: impl Iterator<Item = (&'a K, &'a V)>) -> Shape {
    let entry = |(key, value): (&K, &V)| (Some(Part::of(key)), Part::of(value));
    Shape::Map(map.take(MOST_SLOTS).map(entry).collect())
}

/// How many `Rc`s own the value at `address`.
///
/// # Safety
/// The address must come from an `Rc<X>` or a `Weak<X>` whose block hasn't been freed.
unsafe fn owners<X>(address: usize) -> usize {
    // SAFETY: the caller promises the block, and the `Weak` is never dropped.
    let weak = unsafe { Weak::<X>::from_raw(std::ptr::with_exposed_provenance(address)) };
    ManuallyDrop::new(weak).strong_count()
}
