//! What the show needs from an arena, beyond what the exercise provides.

use exercise::{Arena, Node};
use sparklist_sim::Particle;

pub fn empty() -> Arena<Particle> {
    Arena { nodes: vec![Node { element: Particle::default(), next: None }], free: Vec::new() }
}

/// Stops after as many nodes as there are slots, so that a cycle can be watched too.
pub fn for_each(arena: &Arena<Particle>, visit: &mut dyn FnMut(&Particle)) {
    let follow = |node: &&Node<Particle>| arena.nodes.get(node.next?);
    let list = std::iter::successors(arena.nodes.first(), follow).take(arena.nodes.len());
    list.skip(1).for_each(|node| visit(&node.element));
}
