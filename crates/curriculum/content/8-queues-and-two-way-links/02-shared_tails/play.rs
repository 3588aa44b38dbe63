//! Every particle has a trail, and a burst's sparks share their rocket's.

use exercise::Trail;
use sparklist_play::{Adapter, Pass};
use sparklist_sim::{Particle, Storage};

const STEPS_BETWEEN_POINTS: u16 = 4;
const POINTS_DRAWN: usize = 24;

struct Sky(Vec<(Particle, Trail<Particle>)>);

// SAFETY: every `Rc` of every trail is inside the sky, so they all change threads together.
unsafe impl Send for Sky {}

pub fn storage() -> Box<dyn Storage> {
    let insert = |sky: &mut Sky, particle| sky.0.push((particle, Trail { head: None }));
    Adapter::boxed(Sky(Vec::new()), insert, step, for_each)
}

fn step(sky: &mut Sky, pass: &mut Pass) {
    let mut due = std::mem::take(&mut sky.0);
    while let Some((mut particle, trail)) = due.pop() {
        match pass.advance(&mut particle) {
            Some(sparks) => due.extend(sparks.into_iter().map(|new| (new, trail.prepend(new)))),
            None if particle.age().is_multiple_of(STEPS_BETWEEN_POINTS) => {
                sky.0.push((particle, trail.prepend(particle)));
            }
            None => sky.0.push((particle, trail)),
        }
    }
}

fn for_each(sky: &Sky, visit: &mut dyn FnMut(&Particle)) {
    for (particle, trail) in &sky.0 {
        visit(particle);
        let mut rest = Trail { head: trail.head.clone() };
        for _ in 0..POINTS_DRAWN {
            let Some(point) = rest.first() else { break };
            let sizes = particle.sizes.map(|size| size / 2);
            visit(&Particle { position: point.position, sizes, ..*particle });
            rest = rest.rest();
        }
    }
}
