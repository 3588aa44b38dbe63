//! The limits on particles and on drawing count every launcher together.

use sparklist_sim::scene::{BUILT_IN, MAX_PIXELS_DRAWN};
use sparklist_sim::{Change, Event, Scene, Show};
use sparklist_storage::PoolStorage;

/// `r` bursts into 4,000 points. `big` covers the whole stage, which is 480,000 pixels.
const PARTICLES: &str = "
[[particle]]
name = 'r'
kind = 'exploding'
burst = [{ into = 's', count = 4000 }]
[[particle]]
name = 's'
shape = 'point'
[[particle]]
name = 'big'
size = 1000";

fn scene(launchers: &[(&str, &str)], more: &str) -> Result<Scene, String> {
    let table =
        |(name, fields): &(&str, &str)| format!("[[launcher]]\nparticles = ['{name}']\n{fields}\n");
    let launchers: String = launchers.iter().map(table).collect();
    let text = format!("version = 1\n{launchers}{more}{PARTICLES}");
    Scene::parse("mine.toml", text.as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn launchers_that_fit_one_by_one_are_refused_together() {
    // Each of these is 12 million particles.
    let launchers =
        [("r", "at_start = 3000"), ("r", "rate = 0\nsalvo = 3000"), ("s", "rate = 12e6")];
    for first in launchers {
        assert!(scene(&[first], "").is_ok());
        for second in launchers {
            let error = scene(&[first, second], "").unwrap_err();
            assert!(error.contains("about 24000000 particles"), "{error}");
            assert!(scene(&[first, second], "[caps]\nparticles = 100000").is_ok());
        }
    }
}

#[test]
fn a_scene_that_covers_too_many_pixels_is_refused_at_the_field_to_blame() {
    for fields in ["at_start = 20000", "rate = 20000"] {
        let error = scene(&[("big", fields)], "").unwrap_err();
        assert!(error.starts_with("mine.toml:4: this would draw about 9600 million"), "{error}");
        assert!(scene(&[("big", fields)], "[caps]\nparticles = 5000").is_ok());
    }
    assert!(scene(&[("big", "rate = 10000")], "").is_ok());
    assert!(scene(&[("big", "rate = 10000"); 2], "").is_err());
    let emitter = "[emitter]\nparticle = 'big'\nper_step = 1000\nprops.birth_size = 1000";
    assert!(scene(&[], emitter).unwrap_err().starts_with("mine.toml:4: this would draw"));
}

#[test]
fn doubling_stops_at_the_limit_on_drawing() {
    let scene = scene(&[("big", "rate = 1000")], "").unwrap();
    let mut show = Show::new(scene, 0, Box::new(PoolStorage::default()));
    (0..10).for_each(|_| show.send(Event::Particles(Change::More)));
    assert_eq!(show.scene().population().round(), 8000.0);
}

#[test]
fn every_built_in_scene_at_100_times_its_size_is_far_below_the_limit_on_drawing() {
    for built_in in BUILT_IN {
        let scene = Scene::built_in(built_in.name).unwrap();
        let particles = (100.0 * scene.population()) as usize;
        let pixels = scene.scaled_to(particles).unwrap().pixels_drawn();
        assert!(20.0 * pixels < MAX_PIXELS_DRAWN, "{}: {pixels}", built_in.name);
    }
}
