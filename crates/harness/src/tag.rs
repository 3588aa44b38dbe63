//! What is written on a box in a diagram. Models work with these.

use std::fmt;

use crate::letter;

/// The name of an element, and whatever else a check needs to know about it.
#[derive(Clone, Copy, PartialEq)]
pub struct Tag {
    name: [u8; 23],
    name_length: u8,
    /// Steps left, in checks where that matters.
    pub life: Option<u32>,
    /// What it is compared by. Without one, it is compared by name.
    pub key: Option<i32>,
    /// What it bursts into once its life is 0. With `None` it fades.
    pub sparks: Option<&'static [Plan]>,
}

/// What a particle will do in a pass. See [`crate::pass`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plan {
    /// It has life left.
    Lives,
    /// It has none, and leaves nothing.
    Fades,
    /// It has none, and leaves these sparks.
    Bursts(&'static [Plan]),
}

impl Tag {
    /// A tag with only a name, of at most 23 bytes. No two elements of a case share a name.
    pub fn named(text: &str) -> Self {
        let mut name = [0; 23];
        name[..text.len()].copy_from_slice(text.as_bytes());
        Self { name, name_length: text.len() as u8, life: None, key: None, sparks: None }
    }

    /// The tag of the sentinel's unused element.
    pub fn sentinel() -> Self {
        Self::named("sentinel")
    }

    /// The tag of the element that a call adds.
    pub fn added() -> Self {
        Self::named("new")
    }

    /// The same tag, compared by `key`.
    pub fn with_key(self, key: i32) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The same tag, for a particle that follows `plan`.
    pub fn with_plan(self, plan: Plan) -> Self {
        match plan {
            Plan::Lives => Self { life: Some(3), ..self },
            Plan::Fades => Self { life: Some(0), ..self },
            Plan::Bursts(sparks) => Self { life: Some(0), sparks: Some(sparks), ..self },
        }
    }

    /// Its name alone.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name[..self.name_length.into()]).unwrap_or("?")
    }

    /// Whether its life is 0.
    pub fn has_expired(&self) -> bool {
        self.life == Some(0)
    }

    /// Whether it is the sentinel's.
    pub fn is_sentinel(&self) -> bool {
        self.name() == "sentinel"
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name();
        match (self.sparks, self.life, self.key) {
            (Some(_), ..) => write!(f, "rocket {name}"),
            (_, Some(life), _) => write!(f, "{name} life {life}"),
            (.., Some(key)) => write!(f, "{name}={key}"),
            _ => f.write_str(name),
        }
    }
}

impl fmt::Debug for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// `count` tags named a, b, c, …
pub fn tags(count: usize) -> Vec<Tag> {
    (0..count).map(|index| Tag::named(&letter(index))).collect()
}

/// A tag for each of the `keys`, named a, b, c, …
pub fn keyed_tags(keys: &[i32]) -> Vec<Tag> {
    tags(keys.len()).iter().zip(keys).map(|(tag, &key)| tag.with_key(key)).collect()
}

/// `count` tags named x1, x2, x3, …, if `prefix` is x.
pub fn numbered_tags(prefix: &str, count: usize) -> Vec<Tag> {
    (1..=count).map(|number| Tag::named(&format!("{prefix}{number}"))).collect()
}
