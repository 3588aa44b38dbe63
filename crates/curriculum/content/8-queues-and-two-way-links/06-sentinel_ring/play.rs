use exercise::{Node, Ring, SENTINEL};
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

pub fn storage() -> Box<dyn Storage> {
    let sentinel = Node { element: None, prev: SENTINEL, next: SENTINEL };
    let ring = Ring { nodes: vec![sentinel], free: Vec::new() };
    Adapter::boxed(
        ring,
        |ring, particle| _ = ring.insert_before(SENTINEL, particle),
        step,
        for_each,
    )
}

fn step(ring: &mut Ring<Particle>, pass: &mut Pass) {
    let mut current = ring.nodes[SENTINEL].next;
    while let Some(particle) = &mut ring.nodes[current].element {
        let fate = pass.advance(particle);
        let after = ring.nodes[current].next;
        fate.iter().flatten().for_each(|&spark| _ = ring.insert_before(after, spark));
        let next = ring.nodes[current].next;
        if fate.is_some() {
            ring.remove(current);
        }
        current = next;
    }
}

fn for_each(ring: &Ring<Particle>, visit: &mut dyn FnMut(&Particle)) {
    let mut node = &ring.nodes[ring.nodes[SENTINEL].next];
    while let Some(particle) = &node.element {
        visit(particle);
        node = &ring.nodes[node.next];
    }
}
