//! Mix-ups between a link, a box, a node and a pointer to one of them.

use super::error::{Error, bound_by, link_in, value_in};
use super::{BOXES, Cure, LINK_POINTERS, Reading, WALKING};

/// What each type is, in the lessons' words.
const NOUNS: &[(&str, &str)] = &[
    ("Node", "a node itself"),
    ("Box<Node>", "a box with a node in it"),
    ("Option<Box<Node>>", "a link: `None`, or `Some` with a boxed node"),
    ("&Node", "a pointer for reading a node"),
    ("&mut Node", "a pointer for changing a node"),
    ("*mut Node", "a raw pointer to a node"),
    ("&Box<Node>", "a pointer for reading a box"),
    ("&mut Box<Node>", "a pointer for changing a box"),
    ("&Option<Box<Node>>", "a pointer for reading a link"),
    ("&mut Option<Box<Node>>", "a pointer for changing a link"),
    ("Option<&Node>", "an `Option` of a pointer for reading a node"),
    ("Option<&mut Node>", "an `Option` of a pointer for changing a node"),
    ("Option<&Box<Node>>", "an `Option` of a pointer for reading a box"),
    ("Option<&mut Box<Node>>", "an `Option` of a pointer for changing a box"),
    ("Rc<RefCell<Node>>", "a counted pointer to a node"),
    ("&Rc<RefCell<Node>>", "a reference to a counted pointer"),
    ("Weak<RefCell<Node>>", "a weak pointer to a node"),
    ("Option<Rc<RefCell<Node>>>", "a link: `None`, or `Some` with a counted pointer"),
    ("Option<Weak<RefCell<Node>>>", "a weak link: `None`, or `Some` with a weak pointer"),
    ("Option<Option<Rc<RefCell<Node>>>>", "a link inside another `Option`"),
    ("usize", "a number"),
    ("Option<usize>", "an `Option` of a number"),
    ("&Particle<T>", "a pointer for reading a whole particle"),
    ("T", "an element"),
    ("&T", "a pointer for reading an element"),
    ("&mut T", "a pointer for changing an element"),
    ("Option<T>", "an `Option` that owns its element"),
    ("&Option<T>", "a pointer for reading an `Option`"),
    ("Option<&T>", "an `Option` of a pointer for reading an element"),
    ("Option<&mut T>", "an `Option` of a pointer for changing an element"),
];

pub fn infinite_size(error: &Error) -> Option<Reading> {
    let name = error.quoted_after("recursive type")?;
    let words = "Let it hold a pointer instead: a `Box` is one size, whatever it points to.";
    Some(Reading {
        cause: format!(
            "A `{name}` that holds the next one itself would hold the whole list, of any size."
        ),
        // The cure is the whole of an exercise, so it is only described.
        otherwise: words.to_owned(),
        section: Some(BOXES),
        ..Reading::default()
    })
}

pub fn mismatch(error: &Error) -> Option<Reading> {
    let (expected, found) = (error.quoted_after("expected")?, error.quoted_after("found")?);
    let (line, text) = (error.at.line(), error.at.text());
    if error.labelled("types differ in mutability").is_some() {
        return Some(Reading {
            cause: format!("Line {line} needs a pointer for changing, and has one for reading."),
            cures: vec![error.at.cure(format!("&mut {}", link_in(text)), "Borrow with `&mut`:")],
            ..Reading::default()
        });
    }
    let (expected, found) = (simplified(expected), simplified(found));
    if found == "&Rc<RefCell<Node>>" && expected.starts_with("&Rc<") {
        return wrong_weak_type(error);
    }
    let noun = |name: &str| Some(NOUNS.iter().find(|(known, _)| *known == name)?.1);
    let subject = if text.contains('\n') { "it".to_owned() } else { format!("`{text}`") };
    let cause =
        format!("Line {line} needs {}. But {subject} is {}.", noun(&expected)?, noun(&found)?);
    let section = match &expected[..] {
        "Box<Node>" | "Option<Box<Node>>" => Some(BOXES),
        "&mut Option<Box<Node>>" => Some(LINK_POINTERS),
        counted if counted.contains("Rc<") => None,
        pointer if pointer.contains('&') && pointer.contains("Node") => Some(WALKING),
        _ => None,
    };
    let mut cures = Vec::from_iter(conversion(error, &expected, &found));
    if expected.contains('&') != found.contains('&') {
        cures.extend(at_the_origin(error));
    }
    Some(Reading { cause, cures, section, ..Reading::default() })
}

/// `Rc::downgrade` is right, and the field that it fills is not.
fn wrong_weak_type(error: &Error) -> Option<Reading> {
    error.at.whole_line().find("downgrade(")?;
    Some(Reading {
        cause: format!(
            "Line {} makes a weak pointer to a `RefCell<Node<T>>`, but is expected to make one to \
             something else.",
            error.at.line()
        ),
        otherwise: "`Weak<X>` is the weak form of `Rc<X>`, with the same `X`. So a weak link \
                    holds a `Weak<RefCell<Node<T>>>`."
            .to_owned(),
        ..Reading::default()
    })
}

/// Where one side owns and the other borrows, the slip is often in the line that made the variable.
fn at_the_origin(error: &Error) -> Vec<Cure> {
    let mut cures = Vec::new();
    if let Some(first) = error.labelled("expected due to this value") {
        let words = "Make the variable a pointer from the start:";
        cures.extend(["&", "&mut "].map(|how| first.cure(format!("{how}{}", first.text()), words)));
    }
    let binding = error.at.lines_up().skip(1).filter(|line| bound_by(*line).is_some());
    for value in binding.filter_map(value_in).filter(|value| link_in(value.text()) != value.text())
    {
        let words = "A borrow can't be given away. `take` moves the node out, so that you own it:";
        cures.push(value.cure(format!("{}.take()", link_in(value.text())), words));
    }
    cures
}

fn conversion(error: &Error, expected: &str, found: &str) -> Option<Cure> {
    let (at, text) = (error.at, error.at.text());
    let link = link_in(text);
    let cloned = text.strip_prefix("Rc::clone(&").and_then(|it| it.strip_suffix(')'));
    let uncloned = cloned.unwrap_or(text.trim_end_matches(".clone()"));
    let by_method = |method: &str, words| (format!("{link}{method}"), words);
    let (new, words) = match (expected, found) {
        ("Box<Node>", "Node") => (format!("Box::new({text})"), "Put the node in a box:"),
        ("Box<Node>", "&Node" | "&mut Node") => {
            (format!("Box::new({link})"), "A link owns its node, so move the node into a box:")
        }
        ("Option<Box<Node>>", "Node") => {
            (format!("Some(Box::new({text}))"), "Put the node in a box, and the box in `Some`:")
        }
        _ if expected == format!("Option<{found}>") => {
            (format!("Some({text})"), "Wrap it in `Some`:")
        }
        ("&T", "&Option<T>") => {
            let wrapped = at.whole_line().find(&format!("Some({text})"))?;
            let words = "It is an `Option` already. Borrow what is inside:";
            return Some(wrapped.cure(format!("{link}.as_ref()"), words));
        }
        _ if found.starts_with("Option<Option<") && text.contains(".map(") => {
            let words = "`and_then` is `map` for a closure that returns an `Option` itself:";
            return Some(at.find(".map(")?.cure(".and_then(", words));
        }
        _ if found == format!("Option<{expected}>") && !expected.starts_with('&') => {
            let wrapped = at.whole_line().find(&format!("Some({text})"))?;
            return Some(wrapped.cure(text, "It is an `Option` already, so leave out the `Some`:"));
        }
        ("Option<Box<Node>>", _) => {
            by_method(".take()", "`take` moves a link out, and leaves `None`:")
        }
        ("&mut Option<Box<Node>>", "Option<Box<Node>>") => {
            let words = "To change the link itself, and not which link you point to, write `*`:";
            // To move on, a pointer is given the `next` of the node that it has reached.
            let moves_on = at.cure(format!("&mut {text}"), "Borrow the link, to point to it:");
            let is_owned = |line| bound_by(line).is_some() && line.find(".take()").is_some();
            let assigns = error.suggestion("consider dereferencing here", words);
            return Some(
                assigns.filter(|_| at.lines_up().any(is_owned)).map_or(moves_on, |it| it.1),
            );
        }
        ("&Option<Box<Node>>", _) => (format!("&{link}"), "Borrow the link, to point to it:"),
        ("Option<&Node>", _) => by_method(".as_deref()", "`as_deref` points through the box:"),
        ("Option<&mut Node>", _) => {
            by_method(".as_deref_mut()", "`as_deref_mut` points through the box:")
        }
        ("Option<&Box<Node>>" | "Option<&T>", _) => {
            by_method(".as_ref()", "Borrow what is inside:")
        }
        ("Option<&mut Box<Node>>" | "Option<&mut T>", _) => {
            by_method(".as_mut()", "Borrow what is inside:")
        }
        ("&Node" | "&mut Node", "Box<Node>") if text.ends_with('?') => {
            let method = if expected == "&Node" { "as_deref" } else { "as_deref_mut" };
            (format!("{}.{method}()?", text.trim_end_matches('?')), "Point through the box:")
        }
        ("&Node", _) => {
            by_method(".as_deref().unwrap()", "If the link can't be `None` here, write:")
        }
        ("&mut Node", _) => {
            by_method(".as_deref_mut().unwrap()", "If the link can't be `None` here, write:")
        }
        ("*mut Node", "Box<Node>") => {
            (format!("Box::into_raw({text})"), "`into_raw` gives up the box, and keeps the node:")
        }
        ("Weak<RefCell<Node>>", "Rc<RefCell<Node>>") => {
            (format!("Rc::downgrade(&{uncloned})"), "`downgrade` makes a weak pointer to the node:")
        }
        ("Option<Weak<RefCell<Node>>>", "Option<Rc<RefCell<Node>>>") => (
            format!("{uncloned}.as_ref().map(Rc::downgrade)"),
            "`downgrade` makes a weak pointer to the node, if there is one:",
        ),
        ("Option<Rc<RefCell<Node>>>", "Option<Weak<RefCell<Node>>>") => (
            format!("{uncloned}.as_ref().and_then(|weak| weak.upgrade())"),
            "`upgrade` asks a weak pointer for a counted one. It gives `None` if the node is gone:",
        ),
        _ if expected == format!("&{found}") || expected == format!("&mut {found}") => {
            (expected.replace(found, text), "Lend it, and don't give it away:")
        }
        ("&T", "&Node" | "&Particle<T>") => (format!("&{link}.element"), "Lend only the element:"),
        ("usize", "Node" | "&Node") => {
            let index = text.strip_suffix(']')?.split_once('[')?.1;
            (index.to_owned(), "A link here is the index of the node's slot:")
        }
        ("T", "Node" | "Box<Node>") => (format!("{text}.element"), "Give the node's element:"),
        _ => return None,
    };
    Some(at.cure(new, words))
}

pub fn question_mark(error: &Error) -> Option<Reading> {
    let fits = error.says("`?` operator can only be used in") && error.at.text() == "?";
    fits.then(|| Reading {
        cause: format!(
            "The `?` at line {} would return early with `None` or an error, which this function's \
             return type doesn't allow.",
            error.at.line()
        ),
        cures: vec![error.at.cure(".unwrap()", "If the value is sure to be there, write:")],
        otherwise: "Say what to do without it: `let Some(node) = … else { … };`.".to_owned(),
        ..Reading::default()
    })
}

pub fn no_such_method(error: &Error) -> Option<Reading> {
    let (at, method) = (error.at, error.at.text());
    let fits = error.says("found for enum `Option<") && error.notes("exists on the type");
    let words = "`?` gives what is inside, or returns `None` from your function:";
    fits.then(|| Reading {
        cause: format!(
            "Line {} calls `{method}` on an `Option`, but that method belongs to what is inside it.",
            at.line()
        ),
        cures: ["as_ref", "as_mut"].map(|how| at.cure(format!("{how}()?.{method}"), words)).into(),
        otherwise: "It may be `None`, so get the value out first, with `if let Some(…) = …`.".to_owned(),
        ..Reading::default()
    })
}

pub fn no_such_field(error: &Error) -> Option<Reading> {
    let owner = simplified(error.quoted_after("on type")?);
    let (at, field) = (error.at, error.at.text());
    let cause =
        |what| format!("Line {} asks {what} for `{field}`, which only a node has.", at.line());
    match owner.trim_start_matches("&mut ").trim_start_matches('&') {
        _ if !["next", "prev", "element"].contains(&field) => None,
        "*mut Node" | "*const Node" => {
            let words = "Rust never follows a raw pointer by itself. Do it with `*`:";
            let cures = Vec::from_iter(error.suggestion("raw pointer", words).map(|it| it.1));
            Some(Reading { cause: cause("a raw pointer"), cures, ..Reading::default() })
        }
        "Rc<RefCell<Node>>" => {
            let words = "Borrow the node from its `RefCell` first:";
            let cures =
                ["borrow", "borrow_mut"].map(|how| at.cure(format!("{how}().{field}"), words));
            Some(Reading {
                cause: cause("a counted pointer"),
                cures: cures.into(),
                ..Reading::default()
            })
        }
        option if option.starts_with("Option<") && option.contains("Node") => Some(Reading {
            cause: cause("an `Option`"),
            otherwise:
                "It may be `None`, so get the node out first: with `if let Some(node) = …`, \
                        or with `?` in a function that returns an `Option`."
                    .to_owned(),
            section: Some(WALKING),
            ..Reading::default()
        }),
        _ => None,
    }
}

/// A type without lifetimes, and without the parameter of `Node`.
pub fn simplified(name: &str) -> String {
    let words = name.split_inclusive([' ', '&']).filter(|word| !word.starts_with('\''));
    words.collect::<String>().replace("Node<T>", "Node").replace("Node<_>", "Node")
}
