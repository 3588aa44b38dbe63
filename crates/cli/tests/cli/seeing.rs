//! `trace` and `record --xray`, as a user runs them.

use std::collections::BTreeSet;

use assert_cmd::Command;
use sparklist_sim::Lineage;

fn sparklist(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
    command.args(arguments.split(' '));
    command
}

fn printed(arguments: &str) -> String {
    let output = sparklist(arguments).assert().success().stderr("");
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

/// The lineages in a dump, as a trace writes them.
fn dumped(show: &str) -> BTreeSet<String> {
    let name = |row: &str| {
        let id = row.split(',').next().unwrap().parse().unwrap();
        let Lineage { launch, first, second, .. } = Lineage::of(id);
        format!("{launch}.{first}.{second}").trim_end_matches(".0").to_owned()
    };
    printed(&format!("dump {show}")).lines().skip(1).map(name).collect()
}

#[test]
fn the_particles_that_a_printed_trace_keeps_are_those_of_the_dump() {
    let show = "--scene churn --particles 6000 --seed 2 --steps 200";
    let expected = dumped(show);
    for storage in ["list", "pool", "slotmap", "arena"] {
        let text = printed(&format!("trace {show} --storage {storage} --all"));
        assert!(text.contains("bursts") && text.contains("fades") && !text.contains('\x1b'));
        let sentences = text.split("\n\n").filter_map(|paragraph| paragraph.split_once(". "));
        let kept = sentences.filter(|(sentence, _)| sentence.ends_with("lives"));
        let mut kept: Vec<_> = kept.map(|(it, _)| &it[1..it.find(' ').unwrap()]).collect();
        kept.sort_unstable();
        assert!(kept.iter().eq(&expected), "{storage}");
    }
}

#[test]
fn a_piped_trace_is_the_same_every_time_and_starts_at_a_burst() {
    let text = printed("trace");
    assert!(text.contains("bursts: this is child 1 of"), "{text}");
    assert_eq!(printed("trace"), text);
}

#[test]
fn a_trace_that_cannot_be_given_is_refused_in_one_line() {
    for (arguments, cause) in [
        ("trace --storage columns --steps 10000000", "no visits to trace"),
        ("trace --scene lab --steps 1 --move 99", "there is no move 99"),
        ("trace --move 0", "expected a whole number"),
        ("trace --steps 0", "expected a whole number"),
    ] {
        let refused = sparklist(arguments).assert().code(2).stdout("");
        let said = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(said.contains(cause) && said.lines().count() == 1, "{said}");
    }
}

#[test]
fn an_x_ray_is_saved_beside_the_show_in_both_formats() {
    let folder = tempfile::tempdir().unwrap();
    let record = |name: &str| {
        let path = folder.path().join(name);
        sparklist("record --xray --scene lab --steps 6 --out").arg(&path).assert().success();
        std::io::BufReader::new(std::fs::File::open(path).unwrap())
    };
    // The stage is 800×600, and the panel is 480 wide.
    assert_eq!(png::Decoder::new(record("x.png")).read_info().unwrap().info().size(), (1280, 600));
    let gif = gif::Decoder::new(record("x.gif")).unwrap();
    assert_eq!((gif.width(), gif.height(), gif.into_iter().count()), (1280, 600, 3));
}
