//! A submission that is beyond a limit, or a machine in trouble, changes nobody's grade.

use std::io::Cursor;

use super::{Desk, PROBE, running, zip};

#[test]
fn an_archive_beyond_a_limit_is_refused_for_that_student_alone() {
    let desk = Desk::new();
    let right = || running("").into_bytes();
    let mut link = zip::ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("probe.rs", "../fine/probe.rs", zip::write::SimpleFileOptions::default())
        .unwrap();
    let nested = (0..3).fold(zip([("probe.rs", right())]), |inner, _| zip([("a.zip", inner)]));
    // The last header for a file is the one in the zip's directory, with its size at byte 24.
    let stating = |bytes: u32, mut archive: Vec<u8>| {
        let at = archive.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap() + 24;
        archive[at..at + 4].copy_from_slice(&bytes.to_le_bytes());
        archive
    };
    let refused = [
        ("deep.zip", zip([(format!("{}probe.rs", "a/".repeat(40)), right())]), "32 deep"),
        ("false_size.zip", stating(9, zip([("probe.rs", vec![b' '; 2 << 20])])), "can't be read"),
        ("huge.zip", stating(1 << 30, zip([("a.zip", "")])), "256 MiB"),
        ("link.zip", link.finish().unwrap().into_inner(), "a link"),
        ("many.zip", zip((0..11).map(|n| (format!("{n}/probe.rs"), n.to_string()))), "10 files"),
        ("nested.zip", nested, "3 deep"),
        ("outward/../fine/probe.rs", b"wrong".to_vec(), "leads out"),
    ];
    let entries = refused.iter().map(|(name, bytes, _)| (*name, bytes.clone()));
    desk.write("class.zip", zip(entries.chain([("fine/probe.rs", right())])));
    let ran = desk.try_grade(&format!("{PROBE} --class class.zip"), &[]);
    let rows = "deep,,\nfalse_size,,\nfine,1,1\nhuge,,\nlink,,\nmany,,\nnested,,\noutward,,\n";
    assert_eq!((ran.status, &ran.out), (1, &format!("student,probe,total\n{rows}")), "{}", ran.err);
    assert_eq!(ran.said("error").len(), refused.len());
    for (error, (_, _, cause)) in ran.said("error").iter().zip(refused) {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn code_that_writes_without_end_is_stopped() {
    let desk = Desk::new();
    for (student, bytes) in [("large", 1 << 20), ("many", 0)] {
        let write = format!("std::fs::write(n.to_string(), vec![1; {bytes}]).unwrap()");
        desk.write(
            &format!("{student}/probe.rs"),
            running(&format!("for n in 0..2000 {{ {write} }} loop {{}}")),
        );
    }
    desk.write("fine/probe.rs", running(""));
    let ran = desk.try_grade(PROBE, &["large", "many", "fine"]);
    assert_eq!((ran.status, &*ran.out), (1, "student,probe,total\nlarge,,\nmany,,\nfine,1,1\n"));
    assert_eq!(ran.err.matches("stopped for writing").count(), 2, "{}", ran.err);
}
