//! Each particle's id is a cue. Only the particles that the order names are moved and drawn.

use std::collections::HashMap;

use exercise::Order;
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

struct Sky {
    order: Order<u64>,
    particles: HashMap<u64, Particle>,
}

// SAFETY: whatever the order is made of, only the sky leads to it.
unsafe impl Send for Sky {}

pub fn storage() -> Box<dyn Storage> {
    let sky = Sky { order: Order::empty(), particles: HashMap::new() };
    Adapter::boxed(sky, |sky, particle| insert(sky, None, particle), step, for_each)
}

fn insert(sky: &mut Sky, earlier: Option<&u64>, particle: Particle) {
    sky.order.insert_after(earlier, particle.id);
    sky.particles.insert(particle.id, particle);
}

fn step(sky: &mut Sky, pass: &mut Pass) {
    let mut due = Vec::new();
    sky.order.for_each(|&id| due.push(id));
    while let Some(id) = due.pop() {
        let Some(particle) = sky.particles.get_mut(&id) else { continue };
        let Some(sparks) = pass.advance(particle) else { continue };
        for spark in sparks {
            insert(sky, Some(&id), spark);
            due.push(spark.id);
        }
        sky.order.remove(&id);
        sky.particles.remove(&id);
    }
}

fn for_each(sky: &Sky, visit: &mut dyn FnMut(&Particle)) {
    sky.order.for_each(|id| sky.particles.get(id).into_iter().for_each(&mut *visit));
}
