//! From rounds to rows, and from rows to verdicts, on made-up figures.

use sparklist_bench::targets::{self, Measured};
use sparklist_bench::{Figures, Job, Measure, Round, Row, Workload, chart, table};

fn row(job: Job, times: &[f64]) -> Row {
    let round = |&time: &f64| Round {
        step_ns_per_particle: time,
        frame_ms: time + 12.0,
        worst_step_ms: Some(time),
        ns_per_event: None,
    };
    let peak_process_bytes = (job.storage == "pool").then_some(30_000.0);
    let counted = Figures { particles: job.size as f64, peak_process_bytes, ..Figures::default() };
    Row::of(job, times.iter().map(round).collect(), counted)
}

fn churn(name: &str, size: usize, times: &[f64]) -> Row {
    row(Job::new(Workload::Churn, name, size), times)
}

#[test]
fn a_busy_spell_that_slows_both_contenders_leaves_their_ratio_alone() {
    let load = [1.0, 1.0, 5.0, 9.0, 2.0, 1.0];
    let (list, pool) = (churn("list", 100, &load.map(|it| it * 2.0)), churn("pool", 100, &load));
    assert_eq!(pool.speed_against(&list, Measure::Cost).interval, Some([2.0, 2.0]));
}

#[test]
fn a_table_names_a_winner_only_if_it_clearly_beats_every_other() {
    let last_line = |arena: &[f64]| {
        let rounds = arena.len();
        let rows =
            [("list", &vec![4.0; rounds][..]), ("pool", &vec![2.0; rounds]), ("arena", arena)];
        let text = table::of_heat(&rows.map(|(name, times)| churn(name, 100, times)));
        text.lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line(&[8.0; 6]), "In 6 rounds, pool wins: 2.00× (2.00–2.00) as fast as list.");
    let once_faster = [8.0, 8.0, 1.0, 8.0, 8.0, 8.0];
    assert_eq!(last_line(&once_faster), "In 6 rounds, no clear winner among pool, arena.");
    assert_eq!(last_line(&[8.0; 5]), "Naming a winner takes at least 6 rounds.");
}

#[test]
fn each_target_compares_the_right_rows_the_right_way_up() {
    let steps = [
        ("c-pool", [4.0, 16.0]),
        ("c-columns", [2.0, 8.0]),
        ("columns", [2.0, 2.0]),
        ("columns-1t", [2.0, 4.0]),
        ("pool", [4.0, 36.0]),
        ("c-list", [10.0, 100.0]),
        ("list", [40.0, 25.0]),
        ("arena", [1.0, 5.0]),
    ];
    let mut rows = Vec::new();
    for (name, [small, large]) in steps {
        rows.extend([churn(name, 100, &[small; 6]), churn(name, 200, &[large; 6])]);
    }
    rows.push(row(Job::new(Workload::Finale, "list", 200), &[10.0; 6]));
    rows.push(row(Job::new(Workload::Finale, "arena", 200), &[5.0, 5.0, 5.0, 5.0, 5.0, 11.0]));

    let checked = targets::check(&rows, &[100, 200]);
    let value = |measured| match measured {
        Measured::Speed(ratio) | Measured::Time(ratio) => ratio.value,
        Measured::Bytes(bytes) => bytes,
    };
    let found = checked.iter().map(|it| (&*it.what, it.measured.map_or(0.0, value), it.is_met()));
    let (met, missed) = (Some(true), Some(false));
    let expected = [
        ("columns step against c-pool, 100", 2.0, missed),
        ("columns step against c-pool, 200", 8.0, met),
        ("columns step against c-pool, mean", 4.0, missed),
        ("columns frame against c-pool, 200", 2.0, missed),
        ("columns step against c-columns, 100", 1.0, missed),
        ("columns step against c-columns, 200", 4.0, met),
        ("columns step against c-columns, mean", 2.0, met),
        ("columns frame against c-columns, 200", 20.0 / 14.0, missed),
        ("arena step against c-list, 200", 20.0, met),
        ("arena worst step in the finale against list, 200", 0.5, None),
        ("list step against c-list, mean", 1.0, met),
        ("pool step against c-pool, mean", 1.5, missed),
        ("pool, whole process, 200", 150.0, missed),
        ("columns, whole process, 200", 0.0, None),
    ];
    assert_eq!(Vec::from_iter(found), expected);
    assert_eq!(checked[1].on_one_thread.unwrap().value, 4.0);
}

#[test]
fn equal_contenders_are_drawn_in_different_places() {
    let names = ["list", "std-list", "node-pool", "c-list", "arena", "pool", "c-pool"];
    let rows = [100, 1_000].map(|size| names.map(|name| churn(name, size, &[5.0; 6]))).concat();
    let svg = chart::of_rows(&rows);
    let dots: std::collections::HashSet<_> = svg
        .lines()
        .filter(|line| line.starts_with("<circle"))
        .map(|dot| dot.split(" r=").next())
        .collect();
    assert_eq!(dots.len(), rows.len(), "{svg}");
}

#[test]
fn a_table_lines_up_by_characters_and_is_markdown() {
    let text = table::aligned(["name", "µs"], [vec!["a".into(), "1,000".into()]]);
    assert_eq!(text, "| name |    µs |\n| ---- | ----: |\n| a    | 1,000 |\n");
}
