#[path = "../../shared/play_physics.rs"]
pub mod play_physics;

use exercise::bursts_into;
use sparklist_sim::{Kind, Particle, Storage};

const KINDS: [(Kind, exercise::Kind); 4] = [
    (Kind::Exploding, exercise::Kind::Exploding),
    (Kind::Flower, exercise::Kind::Flower),
    (Kind::Fragment, exercise::Kind::Fragment),
    (Kind::Fading, exercise::Kind::Fading),
];

fn children(kind: Kind) -> Option<Kind> {
    let (_, yours) = KINDS.into_iter().find(|pair| pair.0 == kind)?;
    let child = bursts_into(yours)?;
    KINDS.into_iter().find(|pair| pair.1 == child).map(|pair| pair.0)
}

pub fn storage() -> Box<dyn Storage> {
    play_physics::storage(|step, particle| {
        play_physics::bursting(step, particle, |parent| match children(parent.kind) {
            Some(kind) => step.sparks(parent).map(|spark| Particle { kind, ..spark }).collect(),
            None => Vec::new(),
        })
    })
}
