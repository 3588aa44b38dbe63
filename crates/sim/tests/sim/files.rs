//! Scene files: the ways of saving a good one, and the errors for a bad one.

use sparklist_sim::Scene;
use sparklist_sim::scene::{BUILT_IN, MAX_FILE_BYTES};

const GOOD: &str = r#"version = 1
[stage]
width = 800
[air]
gravity = 100
[[launcher]]
particles = ["rocket"]
rate = 2
x = [0, 800]
[[particle]]
name = "rocket"
kind = "exploding"
[[particle.burst]]
into = "spark"
count = 30
[[particle]]
name = "spark"
life = 1
"#;

fn error(bytes: impl AsRef<[u8]>) -> String {
    Scene::parse("mine.toml", bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_bad_field_is_reported_with_its_file_line_and_cause() {
    let cases = [
        ("gravity = 100", "gravty = 100", 5, "unknown field `gravty`, expected one of `gravity`"),
        ("[air]", "[aire]", 4, "unknown field `aire`"),
        (
            "gravity = 100",
            "gravity = 'down'",
            5,
            "gravity: invalid type: string \"down\", expected a number",
        ),
        (
            "gravity = 100",
            "gravity = nan",
            5,
            "gravity must be from -10000 to 10000 px/s², found NaN",
        ),
        ("gravity = 100", "gravity = ", 5, "gravity: "),
        ("x = [0, 800]", "x = [0, inf]", 9, "x must be from -100000 to 100000 px, found inf"),
        ("x = [0, 800]", "x = [nan, 1]", 9, "found NaN"),
        ("x = [0, 800]", "x = [800, 0]", 9, "x: the range [800, 0] is reversed; write [0, 800]"),
        ("x = [0, 800]", "x = [1, 2, 3]", 9, "x: expected a number, or a range such as [1, 2]"),
        ("x = [0, 800]", "colour = '#12345'", 9, "colour: \"#12345\" is no colour"),
        ("x = [0, 800]", "colour = [0, 0, 256]", 9, "0 to 255, found 256"),
        ("x = [0, 800]", "rate = 3", 9, "duplicate key"),
        ("life = 1", "life = -1", 18, "life must be above 0 s, found -1"),
        ("life = 1", "shape = 'star'", 18, "expected one of `point`, `disc`, `square`, `glow`"),
        ("width = 800", "width = 800.5", 3, "width: expected a whole number"),
        ("width = 800", "width = 0", 3, "width must be from 16 to 4096 px, found 0"),
        ("count = 30", "count = 2.5", 15, "count must be a whole number"),
        ("into = \"spark\"", "into = 'sprak'", 14, "(rocket, spark), found \"sprak\""),
        ("into = \"spark\"", "into = 'rocket'", 14, "bursts into \"fading\" particles"),
        ("name = \"spark\"", "name = 'rocket'", 14, "into must name a [[particle]]"),
        ("version = 1", "version = 2\nnovelty = 1", 1, "version 2 is newer than the 1"),
        ("version = 1", "", 1, "must start with `version = 1`"),
    ];
    for (good, bad, line, cause) in cases {
        let error = error(GOOD.replace(good, bad));
        assert!(error.starts_with(&format!("mine.toml:{line}: ")), "{bad} gave {error}");
        assert!(error.contains(cause) && !error.contains('\n'), "{bad} gave {error}");
    }
}

#[test]
fn a_file_that_is_no_scene_at_all_is_named_for_what_it_is() {
    assert!(error(" \r\n").starts_with("mine.toml:1: the file is empty"));
    assert_eq!(
        error(b"\x89PNG\r\n\x1a\n\0\0"),
        "mine.toml:3: this is a binary file, not TOML text"
    );
    assert!(error(vec![b'#'; MAX_FILE_BYTES + 1]).contains("can't be over"));
    assert!(!error("version = 1\n\"\\u001b[2J\" = 1").contains('\x1b'));
}

#[test]
fn a_scene_that_would_outgrow_the_limit_is_refused() {
    let edits: [&[(&str, &str)]; 5] = [
        &[("rate = 2", "rate = 1e6")],
        &[("rate = 2", "rate = 1000"), ("life = 1", "life = 1000")],
        &[("rate = 2", "rate = 10000"), ("count = 30", "count = 4000")],
        &[("rate = 2", "at_start = 1000000")],
        &[("rate = 2", "salvo = 10000"), ("count = 30", "count = 4000")],
    ];
    for edits in edits {
        let error = error(edits.iter().fold(GOOD.to_owned(), |text, (a, b)| text.replace(a, b)));
        assert!(
            error.starts_with("mine.toml:") && error.contains("the limit is 20000000"),
            "{error}"
        );
    }
}

#[test]
fn the_ordinary_ways_of_saving_give_the_same_scene() {
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in BUILT_IN.map(|scene| scene.text).into_iter().chain([GOOD]) {
        let savings: [Vec<u8>; 8] = [
            text.replace('\n', "\r\n").into(),
            format!("\u{feff}{text}").into(),
            utf16(&text.replace('\n', "\r\n")),
            text.replace('\n', " \t\n\n  ").into(),
            text.trim_end().into(),
            text.to_uppercase().into(),
            text.replace("0\n", "0.0\n").replace("version = 1", "version = 1.0").into(),
            [b"# caf\xe9\n", text.replace('"', "'").as_bytes()].concat(),
        ];
        let clean = Scene::parse("", text.as_bytes()).unwrap();
        for (way, bytes) in savings.iter().enumerate() {
            assert_eq!(Scene::parse("", bytes).as_ref(), Ok(&clean), "way {way}");
        }
    }
}

#[test]
fn the_reference_describes_every_field() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scene-files.md");
    let page = std::fs::read_to_string(page).unwrap();
    let tables = [
        "[stage]",
        "[air]",
        "[caps]",
        "[[launcher]]",
        "[[particle]]",
        "[[particle.burst]]",
        "[emitter]",
        "[emitter.props]",
        "[[balloon]]",
    ];
    for table in tables {
        // The error for an unknown field lists the known ones.
        let parent = if table == "[[particle.burst]]" { "[[particle]]" } else { "" };
        let error = error(format!("version = 1\n{parent}\n{table}\nunheard = 1"));
        let fields: Vec<_> = error.split('`').skip(3).step_by(2).collect();
        let section = page.split("\n### ").find(|part| part.starts_with(&format!("`{table}`")));
        assert!(fields.len() >= 4, "{error}");
        // `color` is only another spelling of `colour`.
        for field in fields.into_iter().filter(|field| !field.ends_with("color")) {
            assert!(section.unwrap().contains(&format!("| `{field}` |")), "{table} {field}");
        }
    }
}
