//! The step that changed a link, a field or a pointer, or that made or freed a node.

use sparklist_harness::probe::{Kind, Note, Place};

use super::{Quote, Search, quoted};
use crate::debugger::changes::Write;
use crate::debugger::names::{listed, unwrapped};

impl Search<'_> {
    fn writes(&self) -> impl DoubleEndedIterator<Item = (usize, &Write)> {
        let writes = |step: usize| self.run.changes(step).writes.iter().map(move |it| (step, it));
        self.steps.clone().flat_map(writes)
    }

    pub(super) fn last_write(&self, is_it: impl Fn(&Write) -> bool) -> Option<Quote> {
        let (step, write) = self.writes().rfind(|(_, write)| is_it(write))?;
        self.at(step, described(write))
    }

    /// A link that was never written to is as its node was made.
    pub(super) fn creation(&self, node: Place) -> Option<Quote> {
        let step =
            self.steps.clone().find(|&step| self.run.memory(step).nodes.contains_key(&node))?;
        let is_new = self.run.frames[step].notes.iter().any(|(note, _)| *note == Note::Allocated);
        self.at(step, format!("made the node of {}", self.run.names.get(node)?)).filter(|_| is_new)
    }

    /// The node that a node's link leads to at the end.
    pub(super) fn linked_to(&self, node: Place, link: &str) -> Option<Place> {
        let memory = self.run.memory(self.steps.end - 1);
        memory.node_of(memory.nodes.get(&node)?.parts.iter().find(|part| part.name == link)?)
    }

    pub(super) fn freeing(&self, node: Place) -> Option<Quote> {
        let frees = |step: &usize| self.run.freed(*step).iter().any(|it| it.0 == node);
        let step = self.steps.clone().find(frees)?;
        let freed = self.run.freed(step);
        let mut fact = format!("freed {}", listed(&Vec::from_iter(freed.iter().map(|it| it.1))));
        let before = self.run.memory(step - 1);
        let owner = before.roots.iter().find(|root| {
            let is_freed = freed.iter().any(|(node, _)| before.node_of(root.value) == Some(*node));
            root.is_local && unwrapped(root.value).kind == Kind::Owner && is_freed
        });
        if let Some(owner) = owner.filter(|_| self.run.is_closing_brace(step)) {
            fact += &format!(", as `{}` went out of scope", owner.name);
        }
        self.at(step, fact)
    }

    /// The write that took a node out of its list, if none put it back.
    pub(super) fn unlinking(&self, node: Place) -> Option<Quote> {
        let concerns = |write: &Write| !write.is_local && write.targets.contains(&Some(node));
        let (step, write) = self.writes().rfind(|(_, write)| concerns(write))?;
        let fact = format!("{}, in place of {}", described(write), write.old.as_ref()?);
        self.at(step, fact).filter(|_| write.targets[0] == Some(node) && write.holder.is_some())
    }

    /// The last move of a pointer on to the node or off it, before the walk looks at another.
    pub(super) fn passing(&self, node: Place) -> Option<Quote> {
        let is_move = |write: &Write| write.holder.is_none() && write.old.is_some();
        let moves =
            || self.writes().filter(|(_, it)| is_move(it) && it.targets.contains(&Some(node)));
        let (first, _) = moves().next()?;
        let name = self.run.names.get(node)?;
        let mut others = self.notes(Note::Visited).filter(|(_, element)| *element != name);
        let end = others.find(|(step, _)| *step > first).map_or(usize::MAX, |(step, _)| step);
        let (step, write) = moves().rfind(|(step, _)| *step < end)?;
        self.at(step, described(write))
    }

    /// The last move of an index on from the slot, or else on to it.
    pub(super) fn passing_slot(&self, slot: usize) -> Option<Quote> {
        let is_slot = |it: &Option<String>| {
            it.iter().any(|it| *it == slot.to_string() || *it == format!("Some({slot})"))
        };
        let is_move =
            |write: &Write| write.is_local && write.holder.is_none() && write.old.is_some();
        self.last_write(|write| is_move(write) && is_slot(&write.old))
            .or_else(|| self.last_write(|write| is_move(write) && is_slot(&write.new)))
    }
}

fn described(Write { name, old, new, targets, .. }: &Write) -> String {
    let is_variable = !name.contains(['.', '[', '*']);
    match (old, new) {
        (Some(_), Some(new)) if is_variable && targets[1].is_some() => {
            format!("moved `{name}` to {new}")
        }
        (Some(old), Some(new)) if is_variable => format!("changed `{name}` from {old} to {new}"),
        (_, Some(new)) => format!("set `{name}` to {}", quoted(new)),
        (old, None) => {
            format!("removed `{name}`, which held {}", old.as_deref().unwrap_or("nothing"))
        }
    }
}
