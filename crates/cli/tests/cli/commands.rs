//! The `sparklist` binary, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use sparklist_render::Renderer;
use sparklist_sim::scene::BUILT_IN;
use sparklist_sim::{Scene, Show, unpack};
use sparklist_storage::ALL;
use tempfile::tempdir;

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
    command.args(line.split_whitespace()).current_dir(folder);
    command
}

fn run(folder: &Path, line: &str) -> Output {
    command(folder, line).output().unwrap()
}

#[track_caller]
fn stdout(folder: &Path, line: &str) -> String {
    let output = run(folder, line);
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    String::from_utf8(output.stdout).unwrap()
}

fn files(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).collect()
}

fn lab_after(steps: usize) -> Show {
    let mut show = Show::new(Scene::built_in("lab").unwrap(), 3, (ALL[0].new)());
    (0..steps).for_each(|_| show.step());
    show
}

#[test]
fn dump_and_record_give_the_same_bytes_on_every_storage() {
    let folder = tempdir().unwrap();
    let outputs = ALL.iter().map(|storage| {
        let show = format!("--scene retro --seed 9 --steps 90 --storage {}", storage.name);
        let pictures = ["a.png", "a.gif"].map(|file| {
            stdout(folder.path(), &format!("record {show} --out {file}"));
            fs::read(folder.path().join(file)).unwrap()
        });
        (stdout(folder.path(), &format!("dump {show}")), pictures)
    });
    let outputs: Vec<_> = outputs.collect();
    assert!(
        outputs[0].0.lines().count() > 50 && outputs.iter().all(|output| *output == outputs[0])
    );
}

#[test]
fn a_dump_reads_back_exactly() {
    let dump = stdout(Path::new("."), "dump --scene lab --seed 3 --steps 400");
    let (header, rows) = dump.split_once('\n').unwrap();
    assert_eq!(header, "id,kind,x,y,z,vx,vy,vz,life,r,g,b");
    let particles = lab_after(400).particles();
    assert_eq!(rows.lines().count(), particles.len());
    for (row, particle) in rows.lines().zip(particles) {
        let fields: Vec<_> = row.split(',').collect();
        let numbers = fields[2..].iter().map(|field| field.parse::<f32>().unwrap());
        let expected =
            particle.position.into_iter().chain(particle.velocity).chain([particle.life.into()]);
        assert!(numbers.eq(expected.chain(particle.colour().map(f32::from))), "{row}");
        assert_eq!((fields[0].parse(), fields[1]), (Ok(particle.id), particle.kind.name()));
    }
}

#[test]
fn a_png_is_the_frame_after_the_last_step() {
    let folder = tempdir().unwrap();
    stdout(folder.path(), "record --scene LAB --seed 3 --steps 200 --out last.PNG");
    let file = BufReader::new(fs::File::open(folder.path().join("last.PNG")).unwrap());
    let mut decoded = vec![0; 800 * 600 * 3];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut decoded).unwrap();

    let show = lab_after(200);
    let picture = Renderer::new(show.scene()).picture(&show).clone();
    assert!(picture.pixels.into_iter().flat_map(unpack).eq(decoded));
}

#[test]
fn a_gif_keeps_real_time_and_ends_on_the_last_step() {
    let folder = tempdir().unwrap();
    for (steps, hundredths) in [(1, 2), (2, 3), (61, 102), (180, 300)] {
        stdout(folder.path(), &format!("record --scene lab --seed 3 --steps {steps} --out a.gif"));
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder =
            options.read_info(fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
        let (mut total, mut screen) = (0, vec![[0; 4]; 800 * 600]);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(frame.delay >= 2);
            total += frame.delay;
            let drawn = screen.iter_mut().zip(frame.buffer.as_chunks::<4>().0);
            drawn.filter(|(_, new)| new[3] != 0).for_each(|(old, new)| *old = *new);
        }
        assert_eq!(total, hundredths);

        let show = lab_after(steps);
        for (shown, &pixel) in screen.iter().zip(&Renderer::new(show.scene()).picture(&show).pixels)
        {
            // No two neighbouring levels of the palette are further apart than this.
            assert!(
                shown
                    .iter()
                    .zip(unpack(pixel))
                    .all(|(shown, true_value)| shown.abs_diff(true_value) <= 75)
            );
        }
    }
}

#[test]
fn a_printed_scene_reproduces_the_built_in_one() {
    let folder = tempdir().unwrap();
    let list = stdout(folder.path(), "scene");
    for name in BUILT_IN.map(|scene| scene.name) {
        assert!(list.lines().any(|line| line.starts_with(name)));
        fs::write(folder.path().join("mine.toml"), stdout(folder.path(), &format!("scene {name}")))
            .unwrap();
        let dump = |scene| stdout(folder.path(), &format!("dump --scene {scene} --steps 130"));
        assert_eq!(dump("mine.toml"), dump(name));
    }
}

#[test]
fn compare_reports_every_storage_and_the_verdict() {
    let report = stdout(Path::new("."), "compare --scene lab --steps 200");
    assert!(ALL.iter().all(|storage| report.lines().any(|line| line.starts_with(storage.name))));
    assert!(report.contains("Particles and pixels are equal at all 200 steps"));
}

#[test]
fn bad_input_gets_one_line_and_status_2_before_the_work_starts() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bad.toml"), "version = 1\n\n[air]\ngravity = inf").unwrap();
    fs::create_dir(folder.path().join("folder.png")).unwrap();
    let cases = [
        ("dump --steps 1 --storage heap", "list, pool, slotmap, arena, columns"),
        ("dump --steps 1 --scene fest", "lab, festival, retro"),
        ("scene fest", "lab, festival, retro"),
        ("dunp", "record, dump, compare"),
        ("dump", "--steps"),
        ("dump --steps 0", "from 1 to 10000000"),
        ("dump --steps -4", "from 1 to 10000000"),
        ("compare --steps 99999999999999999999999", "from 1 to 10000000"),
        ("dump --steps 1 --seed -1", "from 0 to"),
        ("--particles 0", "from 1 to 20000000"),
        ("--particles 20000001", "from 1 to 20000000"),
        ("--scene missing.toml", "can't read the scene file \"missing.toml\""),
        ("--scene bad.toml", "bad.toml:4: gravity must be"),
        // These would take days if the work came first.
        ("record --steps 10000000 --out a.jpg", ".png or .gif"),
        ("record --steps 10000000 --out nowhere/a.png", "can't write \"nowhere/a.png\""),
        ("record --steps 10000000 --out folder.png", "can't write \"folder.png\""),
        (&format!("record --steps 10000000 --out {}.png", "a".repeat(300)), "can't write"),
    ];
    for (line, cause) in cases {
        let output = run(folder.path(), line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1), "{line}: {said}");
        assert!(said.contains(cause) && output.stdout.is_empty(), "{line}: {said}");
    }
    assert_eq!(files(folder.path()).len(), 2);
}

#[test]
fn a_killed_recording_leaves_the_old_file_and_nothing_else() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.gif"), "precious").unwrap();
    let mut child = command(folder.path(), "record --steps 10000000 --out a.gif").spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(700));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(files(folder.path()), ["a.gif"]);
    assert_eq!(fs::read(folder.path().join("a.gif")).unwrap(), b"precious");
}

#[cfg(unix)]
#[test]
fn a_recording_that_runs_out_of_space_fails_and_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.png"), "precious").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" record --steps 1 --out a.png";
    let mut shell = Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_sparklist")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(files(folder.path()), ["a.png"]);
    assert_eq!(fs::read(folder.path().join("a.png")).unwrap(), b"precious");
}

#[test]
fn a_closed_pipe_ends_a_dump_quietly() {
    let mut command = command(Path::new("."), "dump --scene churn --steps 200");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_show_is_recorded_instead() {
    let folder = tempdir().unwrap();
    let mut command = command(folder.path(), "--scene lab");
    let output = command.env_remove("DISPLAY").env("TMPDIR", folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("no display"));
    let path = String::from_utf8(output.stdout).unwrap();
    assert!(fs::read(path.trim_end()).unwrap().starts_with(b"GIF89a"));
}
