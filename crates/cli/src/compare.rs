//! `sparklist compare`: every storage on one seed, checked against each other at every step.

use std::fmt::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::ProgressIterator;
use rayon::prelude::*;
use sparklist_render::{Frame, Renderer};
use sparklist_sim::{Particle, Scene, Show, StorageKind};

use crate::show_args::{self, ShowArgs};
use crate::{dump, exit, progress};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    show: ShowArgs,
    /// How many steps to take; there are 60 in a second
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = show_args::steps())]
    #[arg(default_value_t = 600)]
    steps: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    // The storage that was asked for goes first, and the others are checked against it.
    let mut storages = sparklist_storage::ALL.to_vec();
    storages.sort_by_key(|storage| storage.name != args.show.storage.name);
    let (report, status) =
        compare(&args.show.scene_to_draw()?, args.show.seed.unwrap_or(0), &storages, args.steps);
    exit::print(report.as_bytes())?;
    Ok(status)
}

struct Contender {
    name: &'static str,
    show: Show,
    renderer: Renderer,
    stepping: Duration,
}

fn compare(scene: &Scene, seed: u64, storages: &[StorageKind], steps: u64) -> (String, ExitCode) {
    let enter = |storage: &StorageKind| Contender {
        name: storage.name,
        show: Show::new(scene.clone(), seed, (storage.new)()),
        renderer: Renderer::new(scene),
        stepping: Duration::ZERO,
    };
    let mut contenders: Vec<_> = storages.iter().map(enter).collect();
    let mut visits = 0;

    for step in (1..=steps).progress_with(progress::bar(steps)) {
        // Steps are timed one at a time, with nothing else running.
        for contender in &mut contenders {
            let started = Instant::now();
            contender.show.step();
            contender.stepping += started.elapsed();
        }
        visits += contenders[0].show.storage().len() as u64;
        let outputs: Vec<_> = contenders.par_iter_mut().map(Contender::output).collect();
        if let Some(difference) = outputs[1..].iter().find_map(|other| outputs[0].difference(other))
        {
            return (format!("DIFFERENT at step {step}: {difference}"), ExitCode::FAILURE);
        }
    }

    let mut report = format!("{:<10}{:>14}{:>18}\n", "storage", "µs per step", "ns per particle");
    for Contender { name, stepping, .. } in &contenders {
        let per_step = stepping.as_secs_f64() * 1e6 / steps as f64;
        let per_particle = stepping.as_secs_f64() * 1e9 / visits.max(1) as f64;
        _ = writeln!(report, "{name:<10}{per_step:>14.1}{per_particle:>18.1}");
    }
    let peak = contenders[0].show.peak();
    _ = writeln!(
        report,
        "\nParticles and pixels are equal at all {steps} steps (seed {seed}, peak {peak} particles)."
    );
    (report, ExitCode::SUCCESS)
}

/// What one storage has to show for a step.
struct Output<'a> {
    name: &'static str,
    particles: Vec<Particle>,
    picture: &'a Frame,
}

impl Contender {
    fn output(&mut self) -> Output<'_> {
        self.renderer.observe(&self.show);
        let picture = self.renderer.picture(&self.show);
        Output { name: self.name, particles: self.show.particles(), picture }
    }
}

impl Output<'_> {
    fn difference(&self, other: &Self) -> Option<String> {
        let names = format!("{} and {}", self.name, other.name);
        let longest = self.particles.len().max(other.particles.len());
        let mut pairs =
            (0..longest).map(|index| [self, other].map(|side| side.particles.get(index)));
        if let Some(pair) = pairs.find(|[ours, theirs]| ours != theirs) {
            let id = pair.iter().flatten().map(|particle| particle.id).min()?;
            let mut text =
                format!("{names} disagree on particle {id}\n{:<10}{}\n", "", dump::HEADER);
            for (side, particle) in [self, other].into_iter().zip(pair) {
                let row = particle
                    .filter(|particle| particle.id == id)
                    .map(|found| dump::rows(&[*found]));
                _ = write!(text, "{:<10}{}", side.name, row.as_deref().unwrap_or("missing\n"));
            }
            return Some(text);
        }
        if self.picture == other.picture {
            return None;
        }
        let index =
            self.picture.pixels.iter().zip(&other.picture.pixels).position(|(a, b)| a != b)?;
        let (x, y) = (index % self.picture.width, index / self.picture.width);
        Some(format!("{names} have the same particles, but disagree on pixel {x}, {y}\n"))
    }
}

#[cfg(test)]
mod tests {
    use sparklist_sim::{Fate, Step, Storage};
    use sparklist_storage::ListStorage;

    use super::*;

    /// The classic mistake: sparks are stored without taking their first step.
    #[derive(Default)]
    struct LateSparks(Vec<Particle>);

    impl Storage for LateSparks {
        fn insert(&mut self, particle: Particle) {
            self.0.push(particle);
        }

        fn len(&self) -> usize {
            self.0.len()
        }

        fn step(&mut self, step: &Step) {
            for mut particle in std::mem::take(&mut self.0) {
                match step.advance(&mut particle) {
                    Fate::Lives => self.0.push(particle),
                    Fate::Fades => {}
                    Fate::Bursts(sparks) => self.0.extend(sparks),
                }
            }
        }

        fn for_each(&self, visit: &mut dyn FnMut(&Particle)) {
            self.0.iter().for_each(visit);
        }
    }

    #[test]
    fn a_wrong_storage_is_caught_at_the_first_spark_of_the_first_burst() {
        let text = sparklist_sim::scene::BuiltIn::named("lab").unwrap().text;
        let scene = Scene::parse("lab", text.replace("[1.6, 2.67]", "0.5").as_bytes()).unwrap();
        let storages =
            [StorageKind::of::<ListStorage>("list"), StorageKind::of::<LateSparks>("late")];

        // The opening rocket flies for 30 steps. Its first child has the id 1 << 12.
        assert_eq!(compare(&scene, 0, &storages, 30).1, ExitCode::SUCCESS);
        let (report, status) = compare(&scene, 0, &storages, 100);
        assert_eq!(status, ExitCode::FAILURE);
        assert!(
            report.starts_with("DIFFERENT at step 31: list and late disagree on particle 4096\n")
        );
    }

    #[test]
    fn one_wrong_pixel_is_caught() {
        let (black, mut speck) = (Frame::new(4, 4), Frame::new(4, 4));
        speck.pixels[6] = 1;
        let output = |name, picture| Output { name, particles: Vec::new(), picture };
        let difference = output("a", &black).difference(&output("b", &speck)).unwrap();
        assert!(difference.ends_with("pixel 2, 1\n"), "{difference}");
    }
}
