//! Each frame is recorded, and three earlier frames are drawn with it.

use exercise::Replay;
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

const AGES_DRAWN: [usize; 3] = [8, 16, 24];

struct Sky {
    particles: Vec<Particle>,
    replay: Replay<Vec<Particle>>,
}

// SAFETY: whatever the replay is made of, only the sky leads to it.
unsafe impl Send for Sky {}

pub fn storage() -> Box<dyn Storage> {
    let sky = Sky { particles: Vec::new(), replay: Replay::new(30) };
    Adapter::boxed(sky, |sky, particle| sky.particles.push(particle), step, for_each)
}

fn step(sky: &mut Sky, pass: &mut Pass) {
    let mut due = std::mem::take(&mut sky.particles);
    while let Some(mut particle) = due.pop() {
        match pass.advance(&mut particle) {
            None => sky.particles.push(particle),
            Some(sparks) => due.extend(sparks),
        }
    }
    sky.replay.record(sky.particles.clone());
}

fn for_each(sky: &Sky, visit: &mut dyn FnMut(&Particle)) {
    sky.particles.iter().for_each(&mut *visit);
    for past in AGES_DRAWN.iter().filter_map(|&age| sky.replay.ago(age)).flatten() {
        visit(&Particle { sizes: past.sizes.map(|size| size / 2), ..*past });
    }
}
