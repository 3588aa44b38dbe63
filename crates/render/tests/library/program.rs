use std::path::Path;

use sparklist_render::Renderer;
use sparklist_render::record::Recording;
use sparklist_sim::scene::Colour;
use sparklist_sim::{Fate, Particle, Props, Scene, Show, Step, Storage};

/// Keeps particles in a `Vec`, and makes a new one in each pass.
#[derive(Default)]
struct TwoVecs {
    particles: Vec<Particle>,
}

impl Storage for TwoVecs {
    fn insert(&mut self, particle: Particle) {
        self.particles.push(particle);
    }

    fn len(&self) -> usize {
        self.particles.len()
    }

    fn step(&mut self, step: &Step) {
        let mut to_visit = std::mem::take(&mut self.particles);
        while let Some(mut particle) = to_visit.pop() {
            match step.advance(&mut particle) {
                Fate::Lives => self.particles.push(particle),
                Fate::Fades => {}
                // Sparks take their first step in the pass that makes them.
                Fate::Bursts(sparks) => to_visit.extend(sparks),
            }
        }
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
        self.particles.iter().for_each(visit);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut show = Show::new(Scene::built_in("lab")?, 0, Box::new(TwoVecs::default()));
    let mut renderer = Renderer::new(show.scene());

    // A fountain, among the scene's own fireworks.
    let fountain = Props {
        position: [400.0, 590.0],
        velocity: [0.0, -260.0],
        velocity_variation: [120.0, 80.0],
        birth_colour: Colour([80, 200, 255]),
        birth_size: 10.0,
        lifetime: 2.0,
        ..Props::default()
    };
    for _ in 0..200 {
        show.emit(&fountain)?;
        show.step();
        renderer.observe(&show);
    }

    // Takes no more steps, and saves the frame.
    Recording::to(Path::new("fountain.png"))?.run(&mut show, &mut renderer, 0, &|| {})?;
    println!("{} particles are in fountain.png", show.storage().len());
    Ok(())
}
