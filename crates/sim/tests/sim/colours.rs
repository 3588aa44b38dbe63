//! Palettes, named colours and the two spellings.

use std::collections::BTreeSet;

use sparklist_sim::scene::{BUILT_IN, BuiltIn};
use sparklist_sim::{Rgb, Scene, Show};
use sparklist_storage::PoolStorage;

fn parse(text: &str) -> Scene {
    Scene::parse("mine.toml", text.as_bytes()).unwrap()
}

/// A built-in scene's text, with another palette in place of its own.
fn with_palette(name: &str, palette: &str) -> String {
    let text = BuiltIn::named(name).unwrap().text;
    let (before, rest) = text.split_once("\npalette = ").unwrap();
    format!("{before}\npalette = {palette}\n\n{}", rest.split_once("\n\n").unwrap().1)
}

/// Every colour that a particle has, at birth or at death, after three seconds.
fn colours(text: &str) -> BTreeSet<Rgb> {
    let mut show = Show::new(parse(text), 0, Box::new(PoolStorage::default()));
    (0..180).for_each(|_| show.step());
    show.particles().iter().flat_map(|particle| particle.colours).collect()
}

#[test]
fn a_new_palette_recolours_every_particle_of_the_scenes_to_start_from() {
    for name in ["snow", "rain", "fire", "smoke"] {
        assert_eq!(colours(&with_palette(name, "['blue']")), [[0, 0, 255]].into(), "{name}");
        let two = colours(&with_palette(name, "['red', '#00ff00']"));
        assert_eq!(two, [[255, 0, 0], [0, 255, 0]].into(), "{name}");
    }
}

#[test]
fn a_palette_that_nothing_uses_is_warned_of() {
    assert!(BUILT_IN.iter().all(|scene| parse(scene.text).warning().is_none()));
    let snow = with_palette("snow", "['red']").replace("palette in turn", "#e8f0ff");
    assert!(parse(&snow).warning().unwrap().contains("a launcher's colour"));
    let emitter = format!("palette = ['red']\n{}", BuiltIn::named("emitter").unwrap().text);
    assert!(parse(&emitter).warning().unwrap().contains("birth_colour"));
}

#[test]
fn color_works_wherever_colour_does() {
    for scene in BUILT_IN {
        assert_eq!(parse(&scene.text.replace("colour", "color")), parse(scene.text));
    }
}

#[test]
fn a_bad_colour_is_reported_on_its_own_line_in_either_spelling() {
    let cases = [
        ("", "colour = 'parent'", "6: a launch has no parent"),
        ("", "colour = 'palette 0'", "6: colour: \"palette 0\" is no colour"),
        ("", "colour = 'reed'", "or as one of black, white"),
        ("\nend_colour = 'palette'", "", "4: end_colour must be a colour"),
    ];
    for (particle, launcher, wanted) in cases {
        let text = format!(
            "version = 1\n[[particle]]\nname = 'a'{particle}\n[[launcher]]\nparticles = ['a']\n{launcher}"
        );
        for text in [text.clone(), text.replace("colour", "color")] {
            let error = Scene::parse("", text.as_bytes()).unwrap_err().to_string();
            assert!(error.replace("color", "colour").contains(wanted), "{error}");
        }
    }
}

#[test]
fn every_default_in_the_reference_can_be_written_and_changes_nothing() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scene-files.md");
    let page = std::fs::read_to_string(page).unwrap();
    let scene = "version = 1\n#Top level\n[stage]\n#[stage]\n[air]\n#[air]\n\
        [[launcher]]\nparticles = ['a']\n#[[launcher]]\n[[particle]]\nname = 'a'\n#[[particle]]\n\
        [[particle]]\nname = 'b'\nkind = 'exploding'\n[[particle.burst]]\ninto = 'a'\n#[[particle.burst]]\n\
        [emitter]\nparticle = 'a'\n#[emitter]\n[emitter.props]\n#[emitter.props]\n[[balloon]]\n#[[balloon]]\n";
    let mut tried = 0;
    for section in page.split("\n### ") {
        let place = format!("#{}\n", section.lines().next().unwrap().trim_matches('`'));
        for row in section.lines().filter(|line| line.starts_with("| `")) {
            let cells: Vec<_> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
            let in_words = ["", "none", "all 1", "as at birth", "its defaults"];
            if let Some(default) = cells.get(4).filter(|cell| !in_words.contains(cell)) {
                assert!(scene.contains(&place), "{place}");
                let written = scene.replace(&place, &format!("{} = {default}\n", cells[1]));
                assert_eq!(parse(&written), parse(scene), "{row}");
                tried += 1;
            }
        }
    }
    assert!(tried > 50, "{tried}");
}
