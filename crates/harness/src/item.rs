//! The `T` of a learner's list. Whatever is done to one goes in the log.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::log::{self, Misuse};
use crate::memory::nodes::{Stamped, Status};
use crate::{Tag, memory, pass};

/// An element. Its unusual size and alignment let the allocator tell a node from other blocks.
#[repr(transparent)]
pub struct Item(Stamped);

impl Item {
    /// The element that `tag` stands for.
    pub fn new(tag: Tag) -> Self {
        Self(Stamped::new(Status::LIVE, tag))
    }

    /// Its tag. This doesn't count as a visit.
    pub fn tag(&self) -> Tag {
        self.0.tag
    }

    /// Records that the learner's code has come to it.
    pub fn visit(&self) {
        self.must_be_live(Misuse::LookedAt, Misuse::LookedAtAfterDrop);
        log::visited(self.tag());
    }

    /// Visits it, and says whether its life is 0.
    pub fn has_expired(&self) -> bool {
        self.visit();
        self.tag().has_expired()
    }

    /// Visits it for one step, and gives its fate in the exercise's own type:
    /// `item.advance(Fate::Lives, Fate::Fades, Fate::Bursts)`.
    pub fn advance<F>(&mut self, lives: F, fades: F, bursts: fn(Vec<Item>) -> F) -> F {
        let has_expired = self.tag().has_expired();
        self.step().map_or(if has_expired { fades } else { lives }, bursts)
    }

    fn step(&mut self) -> Option<Vec<Item>> {
        self.visit();
        let tag = self.tag();
        self.0.tag = pass::aged(tag);
        tag.sparks.map(|_| memory::uncounted(|| items(&pass::sparks(tag))))
    }

    fn must_be_live(&self, if_freed: fn(Tag) -> Misuse, if_dropped: fn(Tag) -> Misuse) {
        match self.0.status {
            Status::LIVE => {}
            Status::TOMBSTONE => log::misused(Misuse::LinkRead(self.tag())),
            Status::FREED => log::misused(if_freed(self.tag())),
            Status::DROPPED => log::misused(if_dropped(self.tag())),
            _ => log::misused(Misuse::NotAnElement),
        }
    }
}

/// An item for each tag. The `Vec` has room to spare, as most have.
pub fn items(tags: &[Tag]) -> Vec<Item> {
    let mut items = Vec::with_capacity(tags.len() + 3);
    items.extend(tags.iter().copied().map(Item::new));
    items
}

impl Drop for Item {
    fn drop(&mut self) {
        self.must_be_live(Misuse::FreedTwice, Misuse::DroppedTwice);
        if self.0.status == Status::LIVE {
            self.0.status = Status::DROPPED;
            log::dropped(self.tag());
        }
    }
}

impl Clone for Item {
    fn clone(&self) -> Self {
        self.must_be_live(Misuse::LookedAt, Misuse::LookedAtAfterDrop);
        log::cloned();
        Self::new(self.tag())
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Self) -> Ordering {
        self.must_be_live(Misuse::LookedAt, Misuse::LookedAtAfterDrop);
        other.must_be_live(Misuse::LookedAt, Misuse::LookedAtAfterDrop);
        let (left, right) = (&self.0.tag, &other.0.tag);
        log::compared(left, right);
        match (left.key, right.key) {
            (None, None) => left.name().cmp(right.name()),
            (left, right) => left.cmp(&right),
        }
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Item {}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.0.tag.key {
            Some(key) => key.hash(state),
            None => self.0.tag.name().hash(state),
        }
    }
}

impl Default for Item {
    fn default() -> Self {
        Self::new(Tag::sentinel())
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.tag)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.tag)
    }
}
