//! `sparklist bench`, run as a user runs it. No test here depends on how long anything takes.

use assert_cmd::Command;
use serde_json::Value;

/// Runs in an empty folder, as an installed binary might. Returns status, stdout and stderr.
fn bench_with(arguments: &str, cc: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
    command.arg("bench").args(arguments.split(' ')).env("CC", cc).current_dir(&folder);
    let output = command.output().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "it left a file behind");
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

fn bench(arguments: &str) -> (i32, String, String) {
    bench_with(arguments, &sparklist_bench::c_compiler())
}

fn rows(arguments: &str) -> Vec<Value> {
    let (status, stdout, stderr) = bench(&format!("{arguments} --json"));
    assert_eq!(status, 0, "{stderr}");
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(row: &Value, field: &str) -> f64 {
    row[field].as_f64().unwrap_or_else(|| panic!("no {field} in {row}"))
}

#[track_caller]
fn assert_near(row: &Value, field: &str, expected: f64) {
    assert!((number(row, field) / expected - 1.0).abs() < 0.05, "{field} isn't {expected}: {row}");
}

#[test]
fn churn_counts_an_allocation_per_birth_and_a_node_per_particle_on_the_list() {
    let rows = rows("--workload churn --storage list,pool --particles 10000 --runs 1");
    let [list, pool] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!([&list["workload"], &list["storage"], &pool["storage"]], ["churn", "list", "pool"]);
    assert_near(list, "particles", 10_000.0);
    assert_near(pool, "particles", 10_000.0);
    // The pool's next particle is always its neighbour, and an aged list's seldom is.
    assert!(number(pool, "far_hop_share") == 0.0 && number(list, "far_hop_share") > 0.5);
    let speed = number(list, "step_ns_per_particle") / number(pool, "step_ns_per_particle");
    assert_near(&pool["speed"], "value", speed);
    assert!(list["speed"].is_null() && pool["speed"]["interval"].is_null());
    // A rocket and its 30 sparks live for 60 + 30 × 69 steps between them.
    assert_near(list, "allocations_per_step", 10_000.0 * 31.0 / 2130.0);
    assert_near(list, "bytes_per_particle", 48.0 + 8.0);
    assert!(number(pool, "allocations_per_step") < 0.1);
    assert!(number(pool, "bytes_per_particle") >= 48.0);
    for field in ["step_ns_per_particle", "frame_ms", "worst_step_ms"] {
        assert!(number(list, field) > 0.0, "{field}");
    }
    if cfg!(target_os = "linux") {
        assert!(number(list, "peak_process_bytes") > 1280.0 * 720.0 * 4.0);
    }
}

#[test]
#[cfg(unix)]
fn the_c_designs_hold_as_many_particles_as_ours() {
    let rows =
        rows("--workload churn --storage c-list,c-pool,c-columns --particles 10000 --runs 1");
    let names: Vec<_> = rows.iter().map(|row| &row["storage"]).collect();
    assert_eq!(names, ["c-list", "c-pool", "c-columns"]);
    rows.iter().for_each(|row| assert_near(row, "particles", 10_000.0));
    let far: Vec<_> = rows.iter().map(|row| number(row, "far_hop_share")).collect();
    assert!(far[0] > 0.5 && far[1] < 0.1 && far[2] == 0.0, "{far:?}");
}

#[test]
fn after_the_finale_the_list_has_let_go_and_the_pool_has_not() {
    let rows = rows("--workload finale --storage list,pool --particles 30000 --runs 1");
    assert_near(&rows[0], "peak_particles", 30_000.0);
    assert_near(&rows[0], "bytes_per_particle", 48.0 + 8.0);
    assert!(number(&rows[0], "bytes_held_after") < 300.0 * 56.0);
    assert!(number(&rows[1], "bytes_held_after") > 29_000.0 * 48.0);
}

#[test]
fn on_logons_a_change_moves_half_of_an_array_and_none_of_a_list() {
    let rows = rows("--workload logons --storage list,vec-remove --record-bytes 64 --runs 2");
    let accesses: Vec<_> = rows.iter().map(|row| &row["access"]).collect();
    assert_eq!(accesses, ["sweep", "sweep", "search", "search"]);
    for row in &rows {
        let records = number(row, "bytes_moved_per_event") / 64.0;
        let expected = if row["storage"] == "list" { 0.0..=0.0 } else { 350.0..=650.0 };
        assert!(expected.contains(&records), "{row}");
        assert_eq!((number(row, "runs"), number(row, "record_bytes")), (2.0, 64.0));
        assert!(number(row, "step_ns_min") <= number(row, "step_ns_per_particle"));
        assert!(number(row, "step_ns_per_particle") <= number(row, "step_ns_max"));
    }
}

#[test]
fn every_storage_gets_a_line_of_the_table_and_progress_stays_out_of_it() {
    let (status, stdout, stderr) = bench("--workload FINALE --particles 300,300 --runs 1");
    assert_eq!(status, 0, "{stderr}");
    assert!(stdout.starts_with("finale, 300 particles\n| storage "), "{stdout}");
    for storage in sparklist_bench::peers::storages() {
        assert_eq!(stdout.matches(&format!("| {} ", storage.name)).count(), 1, "{stdout}");
    }
    assert!(stderr.contains("[1/1] finale, 300 particles"), "{stderr}");
    assert!(!(stdout + &stderr).contains('\x1b'));
}

#[test]
fn an_lru_cache_finds_four_keys_in_five_and_six_rounds_give_an_interval_and_a_chart() {
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("mine.SVG");
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparklist"));
    command.args("bench --storage ring,btree --particles 100 --seconds 1 --json".split(' '));
    let stdout = command.arg("--chart").arg(&chart).assert().success().get_output().stdout.clone();
    let rows: Vec<Value> =
        serde_json::Deserializer::from_slice(&stdout).into_iter().map(Result::unwrap).collect();
    for row in &rows {
        assert_near(row, "hit_share", 0.8);
        assert!(number(row, "runs") >= 6.0, "{row}");
    }
    assert!(rows[1]["speed"]["interval"].is_array());
    let svg = std::fs::read_to_string(chart).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains(">ring<") && svg.contains(">btree<"), "{svg}");
}

#[test]
fn a_chart_that_cant_be_written_is_refused_before_measuring_anything() {
    let (status, stdout, stderr) = bench("--chart missing/mine.svg");
    assert_eq!((status, stdout.as_str(), stderr.lines().count()), (1, "", 1), "{stderr}");
    assert!(stderr.contains("can't write missing/mine.svg"), "{stderr}");
}

#[test]
fn a_contender_runs_on_the_workloads_that_have_it() {
    let rows = rows("--storage Vec-Retain --record-bytes 16 --runs 1");
    assert_eq!(rows.len(), 1);
    assert_eq!([&rows[0]["workload"], &rows[0]["storage"]], ["logons", "vec-retain"]);
}

#[test]
fn a_bad_argument_gets_one_line_that_says_what_would_do() {
    let cases = [
        ("--workload chum", "churn, finale, logons"),
        ("--storage heap", "list, pool, slotmap, arena, columns"),
        ("--storage list,", "list, pool, slotmap, arena, columns"),
        ("--workload logons --storage pool", "list, vec-remove, vec-retain, slotmap"),
        ("--workload finale --storage c-list", "list, pool, slotmap, arena, columns"),
        ("--workload logons --particles 20001", "at most 20,000 users"),
        ("--storage vec-remove --particles 20001", "at most 20,000 users"),
        ("--particles 0", "to 20000000"),
        ("--particles -5", "to 20000000"),
        ("--particles 1000,many", "to 20000000"),
        ("--particles 20000001", "to 20000000"),
        ("--record-bytes 100", "16, 32, 64"),
        ("--runs 0", "from 1 to 1000"),
        ("--workload lru --particles 1000001", "at most 1,000,000 entries"),
        ("--seconds 0", "from 1 to 86400"),
        ("--seconds 5 --runs 3", "cannot be used with"),
        ("--chart list.rs", "ends in .svg"),
        ("--targets --particles 1000", "cannot be used with"),
    ];
    for (arguments, help) in cases {
        let (status, stdout, stderr) = bench(arguments);
        assert_eq!((status, stdout.as_str(), stderr.lines().count()), (2, "", 1), "{arguments}");
        assert!(stderr.starts_with("error: ") && stderr.contains(help), "{arguments}: {stderr}");
    }
}

#[test]
fn without_a_c_compiler_it_says_so_before_measuring_anything() {
    let (status, stdout, stderr) = bench_with("--storage list,c-list", "no-such-compiler");
    assert_eq!((status, stdout.as_str()), (1, ""));
    assert!(stderr.contains("can't build the C program: can't start no-such-compiler"), "{stderr}");
}
