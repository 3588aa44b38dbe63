//! Rockets on the left of the sky are removed half way up.

use exercise::{ALL, Links, ROCKETS, SENTINEL, Sky};
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

/// The middle of the `lab` scene.
const MIDDLE: [f32; 2] = [400.0, 300.0];

pub fn storage() -> Box<dyn Storage> {
    let sky = Sky { slots: vec![unlinked(SENTINEL, Particle::default())] };
    Adapter::boxed(sky, insert, step, for_each)
}

fn unlinked(slot: usize, element: Particle) -> exercise::Particle<Particle> {
    exercise::Particle { element, links: [Links { prev: slot, next: slot }; 2] }
}

fn insert(sky: &mut Sky<Particle>, particle: Particle) {
    let is_free = |&slot: &usize| sky.slots[slot].links.iter().all(|links| links.next == slot);
    let slot = (1..sky.slots.len()).find(is_free).unwrap_or(sky.slots.len());
    match sky.slots.get_mut(slot) {
        Some(old) => old.element = particle,
        None => sky.slots.push(unlinked(slot, particle)),
    }
    sky.push_back(ALL, slot);
    if particle.kind.is_rocket() {
        sky.push_back(ROCKETS, slot);
    }
}

fn step(sky: &mut Sky<Particle>, pass: &mut Pass) {
    sky.put_out(|rocket| rocket.position[0] < MIDDLE[0] && rocket.position[1] < MIDDLE[1]);
    let mut slot = sky.slots[SENTINEL].links[ALL].next;
    while slot != SENTINEL {
        let fate = pass.advance(&mut sky.slots[slot].element);
        fate.iter().flatten().for_each(|&spark| insert(sky, spark));
        let next = sky.slots[slot].links[ALL].next;
        if fate.is_some() {
            sky.unlink(ALL, slot);
            sky.unlink(ROCKETS, slot);
        }
        slot = next;
    }
}

fn for_each(sky: &Sky<Particle>, visit: &mut dyn FnMut(&Particle)) {
    let mut slot = sky.slots[SENTINEL].links[ALL].next;
    while slot != SENTINEL {
        visit(&sky.slots[slot].element);
        slot = sky.slots[slot].links[ALL].next;
    }
}
