//! Every logons table against a model, and its count of bytes moved against sums done by hand.

use std::collections::BTreeMap;

use proptest::prelude::*;
use sparklist_bench::logons::{
    Access, CONTENDERS, Minute, RECORD_BYTES, Session, Table, schedule, table,
};

fn sessions(table: &dyn Table, record_bytes: usize) -> Vec<(u64, u64)> {
    let mut sessions = Vec::new();
    table.for_each(&mut |session, payload| {
        assert_eq!(payload, vec![session.user as u8; record_bytes - 16]);
        sessions.push((session.user, session.leaves_at));
    });
    sessions
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_table_agrees_with_a_sorted_map(
        users in 1..150_usize,
        seed: u64,
        bytes in prop::sample::select(&RECORD_BYTES[..]),
        accesses in prop::collection::vec(prop::sample::select(&[Access::Sweep, Access::Search][..]), 40),
    ) {
        let mut tables = CONTENDERS.map(|name| table(name, bytes).unwrap());
        let mut model = BTreeMap::new();
        for (minute, access) in schedule(users, accesses.len(), seed).iter().zip(accesses) {
            model.retain(|_, leaves_at| *leaves_at > minute.now);
            model.extend(minute.logons.iter().map(|session| (session.user, session.leaves_at)));
            for (name, table) in CONTENDERS.iter().zip(&mut tables) {
                table.play(minute, access);
                prop_assert_eq!(sessions(&**table, bytes), Vec::from_iter(model.clone()), "{}", name);
                prop_assert_eq!(table.users(), model.len());
            }
        }
    }
}

#[test]
fn the_schedule_keeps_the_house_about_full() {
    let mut users = 0;
    for minute in schedule(5_000, 1_000, 0) {
        users = users + minute.logons.len() - minute.logoffs.len();
        assert!((4_700..5_300).contains(&users), "{users} in minute {}", minute.now);
    }
}

/// Of users 10, 20, 30, 40 and 50, the second and fourth log off, and 35 logs on.
fn bytes_moved(name: &str, access: Access) -> usize {
    let session = |user| Session { user, leaves_at: if user % 20 == 0 { 1 } else { 9 } };
    let mut table = table(name, 64).unwrap();
    table.sweep(&Minute { logons: [10, 20, 30, 40, 50].map(session).into(), ..Minute::default() });
    assert_eq!(table.bytes_moved(), 0);

    let logons = vec![session(35)];
    let logoffs = vec![20, 40];
    table.play(&Minute { now: 1, logons_as_they_came: logons.clone(), logons, logoffs }, access);
    assert_eq!(sessions(&*table, 64), [(10, 9), (30, 9), (35, 9), (50, 9)]);
    table.bytes_moved()
}

#[test]
fn a_sweep_counts_each_record_or_key_that_it_shifts() {
    assert_eq!(bytes_moved("list", Access::Sweep), 0);
    // 20 goes from before three, 35 comes before two, and 40 goes from before one.
    assert_eq!(bytes_moved("vec-remove", Access::Sweep), (3 + 2 + 1) * 64);
    // 30 and 50 close up, and then 50 makes room.
    assert_eq!(bytes_moved("vec-retain", Access::Sweep), (2 + 1) * 64);
    assert_eq!(bytes_moved("slotmap", Access::Sweep), (2 + 1) * 16);
}

#[test]
fn a_search_counts_each_record_or_key_that_it_shifts() {
    assert_eq!(bytes_moved("list", Access::Search), 0);
    assert_eq!(bytes_moved("vec-remove", Access::Search), (3 + 1 + 1) * 64);
    assert_eq!(bytes_moved("slotmap", Access::Search), (3 + 1 + 1) * 16);
}

#[test]
fn logging_off_a_stranger_changes_nothing() {
    for name in CONTENDERS {
        let mut table = table(name, 16).unwrap();
        table.log_on(Session { user: 5, leaves_at: 1 });
        table.log_off(4);
        table.log_off(6);
        assert_eq!(sessions(&*table, 16), [(5, 1)], "{name}");
    }
}
