//! Every storage gives the same particles and pixels: one snapshot for each scene, shared by them
//! all. Nothing here starts a process, so it also runs under an emulator.

use proptest::prelude::*;
use sparklist_render::Renderer;
use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Change, Event, Particle, Scene, Show, StorageKind, pack, unpack};
use sparklist_storage::ALL;

/// FNV-1a over whole words. Unlike the standard library's hasher, it never changes.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01b3))
}

fn words(particle: &Particle) -> impl Iterator<Item = u64> + use<> {
    let floats = [particle.position, particle.velocity].into_iter().flatten().map(f32::to_bits);
    let shorts =
        [particle.life, particle.lifespan].into_iter().chain(particle.sizes).map(u32::from);
    let rest =
        floats.chain(shorts).chain(particle.colours.map(pack)).chain([particle.species.into()]);
    rest.map(u64::from).chain([particle.id])
}

/// The brightest pixel of each of 64×18 cells, as a character.
fn sketch(pixels: &[u32], width: usize) -> String {
    let height = pixels.len() / width;
    let mut cells = [[0; 64]; 18];
    for (index, &pixel) in pixels.iter().enumerate() {
        let (x, y) = (index % width * 64 / width, index / width * 18 / height);
        cells[y][x] = unpack(pixel).into_iter().fold(cells[y][x], u8::max);
    }
    let shade = |light: u8| b"  .:+*#@"[usize::from(light) / 32] as char;
    cells.map(|row| format!("|{}|\n", String::from_iter(row.map(shade)))).concat()
}

/// How a show ends.
#[derive(PartialEq)]
struct Outcome {
    counts: String,
    particles: Vec<u64>,
    width: usize,
    pixels: Vec<u32>,
}

/// Plays a script of events, each after so many steps.
fn outcome(scene: &Scene, seed: u64, storage: &StorageKind, script: &[(usize, Event)]) -> Outcome {
    let mut show = Show::new(scene.clone(), seed, (storage.new)());
    let mut renderer = Renderer::new(scene);
    for &(steps, event) in script {
        for _ in 0..steps {
            show.step();
            renderer.observe(&show);
        }
        show.send(event);
    }
    let (particles, picture) = (show.particles(), renderer.picture(&show));
    Outcome {
        counts: format!(
            "step {}: {} particles, peak {}",
            show.steps(),
            particles.len(),
            show.peak()
        ),
        particles: particles.iter().flat_map(words).collect(),
        width: picture.width,
        pixels: picture.pixels.clone(),
    }
}

fn describe(outcome: &Outcome) -> String {
    let particles = hash(outcome.particles.iter().copied());
    let pixels = hash(outcome.pixels.iter().map(|&pixel| pixel.into()));
    let (counts, sketch) = (&outcome.counts, sketch(&outcome.pixels, outcome.width));
    format!("{counts}\nparticles {particles:016x}\npixels    {pixels:016x}\n{sketch}")
}

/// The outcome on every storage, which must be the same.
fn agreed_outcome(name: &str, seed: u64, script: &[(usize, Event)]) -> Outcome {
    let scene = Scene::built_in(name).unwrap();
    let first = outcome(&scene, seed, &ALL[0], script);
    for storage in &ALL[1..] {
        let found = outcome(&scene, seed, storage, script);
        let storage = storage.name;
        assert!(found == first, "{name} on {storage}:\n{}{}", describe(&found), describe(&first));
    }
    first
}

#[test]
fn every_storage_matches_each_scenes_one_snapshot() {
    let script = [
        (150, Event::Press([300.0, 200.0])),
        (10, Event::Drag([450.0, 400.0])),
        (40, Event::ToggleWell([500.0, 250.0])),
        (5, Event::Wind(0, Change::More)),
        (35, Event::Release),
    ];
    for built_in in BUILT_IN {
        insta::assert_snapshot!(
            built_in.name,
            describe(&agreed_outcome(built_in.name, 0, &script))
        );
    }
}

fn event() -> impl Strategy<Value = Event> {
    let point = || [0f32..800.0, 0f32..600.0];
    let change = || prop_oneof![Just(Change::More), Just(Change::Less)];
    let plain = [
        Event::Release,
        Event::NextStyle,
        Event::LessResistance,
        Event::ToggleBalloonShape,
        Event::RecentreBalloons,
    ];
    prop_oneof![
        12 => point().prop_map(Event::Press),
        2 => point().prop_map(Event::Drag),
        2 => point().prop_map(Event::ToggleWell),
        1 => change().prop_map(Event::Particles),
        2 => change().prop_map(Event::SparkMass),
        3 => (0..3usize, change()).prop_map(|(axis, change)| Event::Wind(axis, change)),
        6 => prop::sample::select(plain.to_vec()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3))]

    #[test]
    fn every_storage_agrees_for_any_seed_and_input(
        seed: u64,
        // Clicks come quickly enough to run into the caps.
        script in prop::collection::vec((0..6usize, event()), 30..60),
    ) {
        for built_in in BUILT_IN {
            agreed_outcome(built_in.name, seed, &script);
        }
    }
}
