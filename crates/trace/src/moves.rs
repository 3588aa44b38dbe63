//! Spells a log out as moves: one for each particle that is kept, inserted or removed.

use std::collections::HashMap;

use crate::log::{Log, LoggedFate, Visit};

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Keeps the current particle, and goes on to the next.
    Keep,
    /// Adds one child of the current particle.
    Insert,
    /// Removes the current particle.
    Remove,
    /// Finds that there is no current particle, which ends the pass.
    Finish,
}

/// One move, and how things stand just before it.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// What it does.
    pub action: Action,
    visit: u32,
    /// The visit to the particle that it acts on. An inserted one is visited later.
    subject: u32,
    kept: u32,
    len: u32,
}

impl Move {
    /// Which visit is under way.
    pub(crate) fn visit(self) -> usize {
        self.visit as usize
    }

    pub(crate) fn subject(self) -> usize {
        self.subject as usize
    }

    /// How many particles have been visited and kept.
    pub(crate) fn kept(self) -> usize {
        self.kept as usize
    }

    /// How many particles there are.
    pub(crate) fn len(self) -> usize {
        self.len as usize
    }
}

pub(crate) struct Moves {
    pub log: Log,
    pub list: Vec<Move>,
    /// For each visit, the first move before which its particle exists.
    pub born: Vec<u32>,
}

impl Moves {
    pub(crate) fn new(log: Log) -> Self {
        let mut visit_to: HashMap<u64, u32> = log.children.iter().map(|&id| (id, 0)).collect();
        for (index, visit) in (0..).zip(&log.visits) {
            visit_to.entry(visit.tag.id).and_modify(|found| *found = index);
        }
        let mut children = log.children.iter().map(|id| visit_to[id]);

        let mut born = vec![0; log.visits.len()];
        let mut list = Vec::with_capacity(log.visits.len() + log.children.len() + 1);
        let (mut kept, mut len) = (0, log.start.len() as u32);
        for (visit, Visit { outcome, .. }) in (0..).zip(&log.visits) {
            if let LoggedFate::Bursts(count) = *outcome {
                for subject in children.by_ref().take(count.into()) {
                    list.push(Move { action: Action::Insert, visit, subject, kept, len });
                    born[subject as usize] = list.len() as u32;
                    len += 1;
                }
            }
            let action = if *outcome == LoggedFate::Lives { Action::Keep } else { Action::Remove };
            list.push(Move { action, visit, subject: visit, kept, len });
            if action == Action::Keep { kept += 1 } else { len -= 1 }
        }
        let visit = log.visits.len() as u32;
        list.push(Move { action: Action::Finish, visit, subject: visit, kept, len });
        Self { log, list, born }
    }

    /// The visit during which a move is made.
    pub(crate) fn current(&self, index: usize) -> Option<&Visit> {
        self.log.visits.get(self.list[index].visit())
    }

    /// The visit to the particle that a move acts on.
    pub(crate) fn subject(&self, index: usize) -> Option<&Visit> {
        self.log.visits.get(self.list[index].subject())
    }

    /// Whether a move is made while visiting a particle that this pass gave birth to.
    pub(crate) fn visits_newborn(&self, index: usize) -> bool {
        self.is_newborn(self.list[index].visit())
    }

    pub(crate) fn is_newborn(&self, visit: usize) -> bool {
        self.born.get(visit).is_some_and(|&born| born > 0)
    }

    /// How many children the current particle has had inserted before this move.
    pub(crate) fn inserted_before(&self, index: usize) -> usize {
        index - self.list.partition_point(|other| other.visit < self.list[index].visit)
    }

    pub(crate) fn starts_burst(&self, index: usize) -> bool {
        self.list[index].action == Action::Insert && self.inserted_before(index) == 0
    }
}
