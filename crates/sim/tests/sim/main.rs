//! Holds the simulation to its rules, and each scene to its stated numbers.

mod colours;
mod events;
mod files;
mod limits;
mod physics;
mod rooftop;
mod scenes;

use sparklist_sim::{Particle, Scene, Show, Storage};
use sparklist_storage::ListStorage;

fn show_of(scene: Scene, seed: u64) -> Show {
    Show::new(scene, seed, Box::new(ListStorage::default()))
}

fn built_in(name: &str) -> Scene {
    Scene::built_in(name).unwrap()
}

/// A show that launches nothing, and starts with just these particles.
fn show_with(mut scene: Scene, particles: &[Particle]) -> Show {
    scene.launchers.clear();
    let mut storage = ListStorage::default();
    particles.iter().for_each(|particle| storage.insert(*particle));
    Show::new(scene, 0, Box::new(storage))
}

/// A particle of the named species, at rest, which has lived for one step.
fn particle(scene: &Scene, name: &str, life: u16) -> Particle {
    let index = scene.species.iter().position(|species| species.name == name).unwrap();
    let (kind, species) = (scene.species[index].kind, index as u8);
    Particle { kind, species, life, lifespan: life + 1, ..Particle::default() }
}

fn run(show: &mut Show, steps: usize) -> Vec<Particle> {
    (0..steps).for_each(|_| show.step());
    show.particles()
}

#[track_caller]
fn assert_near(found: impl Into<f64>, wanted: f64, within: f64) {
    let found = found.into();
    assert!((found - wanted).abs() <= within, "{found} isn't within {within} of {wanted}");
}
