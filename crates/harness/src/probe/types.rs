//! The table of types that can be read, by name.

use std::any::type_name;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ptr::{self, NonNull};
use std::sync::Mutex;

use super::blocks::unseen;
use super::frame::Place;
use super::lock;
use super::reflect::{Hold, Of, Part, Shape};

#[derive(Clone, Copy)]
struct Type {
    number: usize,
    /// A value of the type, at address 0.
    example: Part,
    shape: Option<unsafe fn(*const ()) -> Shape>,
}

static TYPES: Mutex<BTreeMap<&'static str, Type>> = Mutex::new(BTreeMap::new());

/// Enters a type in the table. Returns whether it couldn't be read before, and now can.
pub(super) fn enter<X>(shape: Option<fn(&X) -> Shape>) -> bool {
    type Erased = Option<unsafe fn(*const ()) -> Shape>;
    // SAFETY: a reference to a sized type is passed exactly as a raw pointer is.
    let shape = unsafe { std::mem::transmute::<Option<fn(&X) -> Shape>, Erased>(shape) };
    enter_erased(Part::of(ptr::null::<X>()), shape)
}

fn enter_erased(example: Part, shape: Option<unsafe fn(*const ()) -> Shape>) -> bool {
    unseen(|| {
        let known = find(example);
        let better = Type { example, shape: known.shape.or(shape), ..known };
        lock(&TYPES).insert(example.type_name, better);
        known.shape.is_none() && shape.is_some()
    })
}

fn find(example: Part) -> Type {
    let mut types = lock(&TYPES);
    let number = types.len() + 1;
    *types.entry(example.type_name).or_insert(Type { number, example, shape: None })
}

/// Enters the types that no file needs to spell out: numbers, strings and the checks' elements.
pub(super) fn enter_common() {
    fn printed<X: Debug>() {
        Of::<X>::learn_as(|value| Shape::Text(format!("{value:?}")));
    }
    Of::<usize>::learn_as(|index| Shape::Index(*index));
    Of::<crate::Item>::learn_as(|item| {
        Shape::Element(format!("{item:?}"), item.tag().name().into())
    });
    Of::<crate::Tag>::learn_as(|tag| Shape::Element(tag.to_string(), tag.name().into()));
    let signed = [printed::<i8>, printed::<i16>, printed::<i32>, printed::<i64>, printed::<isize>];
    let unsigned = [printed::<u8>, printed::<u16>, printed::<u32>, printed::<u64>];
    let others = [printed::<f32>, printed::<f64>, printed::<bool>, printed::<char>];
    let strings = [printed::<String>, printed::<&str>];
    [&signed[..], &unsigned, &others, &strings].concat().iter().for_each(|enter| enter());
}

impl Part {
    pub(super) fn place(self) -> Place {
        Place { address: self.address, type_number: find(self).number }
    }

    /// Whether its type is a pointer, or an `Option` of one.
    pub(super) fn is_pointer(self) -> bool {
        let name = inside::<Option<()>>(self.type_name).unwrap_or(self.type_name);
        let counted = inside::<std::rc::Rc<()>>(name).or(inside::<std::rc::Weak<()>>(name));
        pointer(name).is_some() || counted.is_some()
    }

    /// What it holds, if it is a `RefCell`, and otherwise itself.
    pub(super) fn inside_cell(self) -> Self {
        // SAFETY: the shape of a cell is only an address: nothing is read.
        match inside::<std::cell::RefCell<()>>(self.type_name).map(|_| unsafe { self.shape() }) {
            Some(Shape::Wrapper(inner)) => inner,
            _ => self,
        }
    }

    /// Reads the outermost layer.
    ///
    /// # Safety
    /// The address must hold a value of the type, or the bits of one that was moved out.
    pub(super) unsafe fn shape(self) -> Shape {
        let address = ptr::with_exposed_provenance::<()>(self.address);
        // SAFETY: the caller promises the value, and the function was entered under its type.
        match find(self).shape.map(|shape| unsafe { shape(address) }) {
            None | Some(Shape::Opaque) if self.size == size_of::<usize>() => {}
            shape => return shape.unwrap_or(Shape::Opaque),
        }
        // Rust promises that these pointers are an address, and that `None` in their place is 0.
        let optional = inside::<Option<()>>(self.type_name);
        let Some((target, hold)) = pointer(optional.unwrap_or(self.type_name)) else {
            return Shape::Opaque;
        };
        // SAFETY: as above.
        let address = unsafe { address.cast::<usize>().read() };
        match optional {
            Some(type_name) => {
                Shape::Optional((address != 0).then_some(Self { type_name, ..self }))
            }
            None => Shape::Pointer(Self { address, ..example(target) }, hold),
        }
    }
}

/// A value of the type with this name. Only pointers can be read without having been learnt.
fn example(type_name: &'static str) -> Part {
    let name = inside::<Option<()>>(type_name).unwrap_or(type_name);
    let (size, needs_drop) = match pointer(name) {
        Some((target, _)) if target.starts_with('[') || target.starts_with("dyn ") => (0, false),
        Some((_, hold)) => (size_of::<usize>(), matches!(hold, Hold::Owns)),
        None => (0, false),
    };
    find(Part { address: 0, type_name, size, needs_drop }).example
}

/// The name of the type that a pointer type points to.
fn pointer(name: &'static str) -> Option<(&'static str, Hold)> {
    let borrowed = inside::<&mut ()>(name).or(inside::<&()>(name));
    let raw = inside::<*mut ()>(name).or(inside::<*const ()>(name)).or(inside::<NonNull<()>>(name));
    let boxed = inside::<Box<()>>(name);
    let kinds = [(borrowed, Hold::Borrows), (raw, Hold::Raw), (boxed, Hold::Owns)];
    kinds.into_iter().find_map(|(target, hold)| Some((target?, hold)))
}

/// What stands in `name` where `Pattern` has `()`.
fn inside<Pattern>(name: &'static str) -> Option<&'static str> {
    let (before, after) = type_name::<Pattern>().split_once("()")?;
    name.strip_prefix(before)?.strip_suffix(after)
}
