//! `cargo course bench`: times the learner's storage beside the project's.

use anyhow::Result;
use sparklist_sim::{Particle, Scene, Show, Storage};

use crate::NewStorage;
use crate::runner::{self, say};
use crate::yours::{Length, Yours};

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];
/// The same arithmetic in another order drifts by far less than this in a particle's life.
const ROUNDING_PIXELS: f32 = 0.05;

/// Prints a table of times, and whether the learner's storage did the same work as ours.
pub fn bench(new: NewStorage) {
    runner::report(|| {
        say("Nanoseconds per particle per step on the `churn` scene; lower is better.");
        say(format!("{:10}{}", "particles", SIZES.map(|size| format!("{size:>10}")).concat()));
        let yours = time("yours", || Yours::boxed(new, Length::Reported))?;
        let ours = sparklist_storage::ALL.iter().map(|storage| time(storage.name, storage.new));
        say(likeness(&yours, &ours.collect::<Result<Vec<_>>>()?[0]));
        Ok(())
    });
}

/// Prints one storage's line of the table. Returns the particles that it ended with.
fn time(name: &str, new: impl Fn() -> Box<dyn Storage>) -> Result<Vec<Particle>> {
    let (mut line, mut particles) = (format!("{name:10}"), Vec::new());
    for size in SIZES {
        let mut show = Show::new(Scene::built_in("churn")?.scaled_to(size)?, 0, new());
        line += &format!("{:10.1}", sparklist_bench::step_ns_per_particle(&mut show, size));
        particles.extend(show.particles());
        // Freeing would hand the next contender a scattered heap.
        std::mem::forget(show);
    }
    say(line);
    Ok(particles)
}

fn likeness(yours: &[Particle], ours: &[Particle]) -> &'static str {
    let is_close = |(a, b): (&Particle, &Particle)| {
        let is_near = |axis: usize| (a.position[axis] - b.position[axis]).abs() < ROUNDING_PIXELS;
        (a.id, a.life) == (b.id, b.life) && (0..3).all(is_near)
    };
    if yours == ours {
        "Yours ended with the same particles as ours, bit for bit."
    } else if yours.len() == ours.len() && yours.iter().zip(ours).all(is_close) {
        "Yours ended with the same particles as ours, but for rounding in the last bits."
    } else {
        "Yours ended with other particles than ours, so its work was not the same."
    }
}
