//! What the show needs from a list of boxed nodes, beyond what the exercise provides.

use std::collections::HashSet;

use exercise::{Link, Node};
use sparklist_play::Pass;
use sparklist_sim::Particle;

pub fn sentinel() -> Node<Particle> {
    Node { element: Particle::default(), next: None }
}

pub fn push(head: &mut Link<Particle>, element: Particle) {
    *head = Some(Box::new(Node { element, next: head.take() }));
}

pub fn for_each(mut link: &Link<Particle>, visit: &mut dyn FnMut(&Particle)) {
    while let Some(node) = link {
        visit(&node.element);
        link = &node.next;
    }
}

/// Ages the living, and returns the sparks of the expired, which the learner's code must remove.
pub fn age(mut link: &mut Link<Particle>, pass: &mut Pass) -> (HashSet<u64>, Vec<Particle>) {
    let (mut expired, mut sparks) = (HashSet::new(), Vec::new());
    while let Some(node) = link {
        if let Some(born) = pass.advance(&mut node.element) {
            expired.insert(node.element.id);
            sparks.extend(born);
        }
        link = &mut node.next;
    }
    sparks.retain_mut(|spark| pass.advance(spark).is_none());
    (expired, sparks)
}
