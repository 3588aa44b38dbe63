//! `--from`, and recordings of the lecture view.

use std::path::Path;

use assert_cmd::Command;

fn record(folder: &Path, arguments: &str) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
    command.current_dir(folder).arg("record").args(arguments.split(' ')).assert()
}

fn saved(arguments: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    record(folder.path(), &format!("{arguments} --out {name}")).success();
    std::fs::read(folder.path().join(name)).unwrap()
}

/// A GIF's width and height, and each frame's delay.
fn animation(arguments: &str) -> ([u16; 2], Vec<u16>) {
    let bytes = saved(arguments, "a.gif");
    let decoder = gif::Decoder::new(&bytes[..]).unwrap();
    let size = [decoder.width(), decoder.height()];
    (size, decoder.into_iter().map(|frame| frame.unwrap().delay).collect())
}

#[test]
fn a_picture_from_a_step_is_the_one_that_taking_those_steps_gives() {
    for show in ["--scene retro", "--scene lab --lecture --size 400x300"] {
        let picture = |steps| saved(&format!("{show} {steps}"), "a.png");
        let whole = picture("--steps 150");
        assert!(picture("--from 150") == whole && picture("--from 100 --steps 50") == whole);
        assert!(picture("--from 149") != whole);
    }
}

#[test]
fn an_animation_has_only_the_steps_and_moves_after_its_start() {
    assert_eq!(animation("--scene lab --from 500 --steps 6"), ([800, 600], vec![3, 4, 3]));
    assert_eq!(animation("--scene lab --from 500").1.len(), 1);
    let lecture = animation("--scene lab --lecture --size 400x300 --from 140 --steps 6 --moves 3");
    assert_eq!(lecture, ([400, 300], vec![50, 3, 4, 3, 50, 50, 200]));
}

#[test]
fn what_cannot_be_recorded_is_refused_and_leaves_no_file() {
    let cases = [
        ("--lecture --from 5 --storage columns", "choose list, pool, slotmap or arena"),
        ("--lecture --from 5 --particles 1000000", "at most 200000 particles"),
        ("--lecture --from 5 --size 10x10", "from 320x240 to 7680x4320"),
        ("--lecture --from 5 --xray", "cannot be used with"),
        ("--moves 5", "--lecture"),
        ("--from -1", "from 0 to 10000000"),
        ("--steps 1 --scene smoke --particles 20000000", "million pixels in each frame"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in cases {
        let refused = record(folder.path(), &format!("{arguments} --out a.png")).code(2);
        let said = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
