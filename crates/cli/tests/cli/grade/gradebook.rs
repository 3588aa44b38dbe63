//! From a site's exported sheet to the one to upload.

use super::{Desk, PROBE, Ran, running};

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (51),Lab 2 (52),Final Score (2027)
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,1.00,(read only)
\"Ng, Zoë\",11,007,zng,A,9.50,,95
\"Ng, Zoë\",12,008,zng2,A,8.00,,80
=1+1,13,009,sum,A,,,
\"Ito, Ann\",14,010,ann,A,,,
\"Lee, Bo\",15.0,011,bo,A,,EX,
Long,1.2E+16,012,long,A,,,
";

/// Grades a class of these files, each right or wrong, and returns the filled sheet too.
fn fill(files: &[(&str, bool)], sheet: &str, options: &str) -> (Ran, String) {
    let desk = Desk::new();
    for (path, is_right) in files {
        desk.write(&format!("class/{path}"), running(if *is_right { "" } else { "oops" }));
    }
    desk.write("sheet.csv", sheet);
    let ran =
        desk.try_grade(&format!("{PROBE} --class class --gradebook sheet.csv {options}"), &[]);
    assert_eq!(desk.read("sheet.csv"), sheet);
    (ran, std::fs::read_to_string(desk.path("sheet-graded.csv")).unwrap_or_default())
}

#[test]
fn canvas_is_matched_by_id_and_all_else_is_kept() {
    let files = [
        ("ngzoë_11_1_probe.rs", true),
        ("ngzoë_LATE_12_2_probe.rs", false),
        ("itoann_14_3_work.rar", true),
        ("leebo_15_4_probe.rs", false),
        ("gone_16_5_probe.rs", true),
    ];
    let sheet = CANVAS.replace("Lab 2", "Lists");
    let (ran, copy) = fill(&files, &sheet.replace('\n', "\r\n"), "--column lists");
    let expected =
        sheet.replace("9.50,,", "9.50,1,").replace("8.00,,", "8.00,0,").replace("=1", "'=1");
    assert_eq!((ran.status, copy), (1, format!("\u{feff}{expected}")), "{}", ran.err);
    assert_eq!(
        ran.said("warning"),
        ["=1+1 (13)", "Long (1.2E+16)"]
            .map(|who| format!("{who} is in sheet.csv, but has no submission"))
    );
    assert_eq!(ran.said("error")[1], "gone_16 handed in work, but is not in sheet.csv");
}

#[test]
fn a_folder_can_be_named_after_any_id_in_the_sheet() {
    let sheet =
        "\u{feff}Student;ID;SIS Login ID;Section;Lab (5)\nA, B;1;ab;S;\nC;2;cd;S;\nE;3;ef;S;\n";
    let files = [
        ("AB/probe.rs", true),
        ("2/probe.rs", false),
        ("3/probe.rs", true),
        ("ef/probe.rs", false),
    ];
    let (ran, copy) = fill(&files, sheet, "");
    assert_eq!(copy, sheet.replace("ab;S;", "ab;S;1").replace("cd;S;", "cd;S;0"));
    assert!(ran.status == 1 && ran.err.contains("both 3 and ef are theirs"), "{}", ran.err);
}

#[test]
fn moodle_is_matched_by_participant_and_a_group_by_its_name() {
    let sheet = "\u{feff}Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)\n\
        Participant 7,Zoë Ng,Submitted,,,100.00,-\n\
        Participant 8,Ann Ito,No submission,,,100.00,-\n\
        Participant 9,Bo Lee,Submitted,Red,,100.00,-\n\
        Participant 10,Cy Day,Submitted,Red,,100.00,-\n";
    let files = [
        ("Zoë Ng_7_assignsubmission_file/probe.rs", false),
        ("Red_8_assignsubmission_file/probe.rs", true),
    ];
    let (ran, copy) = fill(&files, sheet, "");
    let expected = sheet.replace("Submitted,,,", "Submitted,,0,").replace("Red,,", "Red,1,");
    assert_eq!((ran.status, copy), (0, expected), "{}", ran.err);
    let warnings = ran.said("warning");
    assert!(
        warnings[0].contains("out of 100") && warnings[1].starts_with("Ann Ito"),
        "{warnings:?}"
    );
}

#[test]
fn a_sheet_that_would_take_a_guess_is_refused_before_any_grading() {
    let moodle = "Identifier,Full name,Grade\nParticipant 11,Zoë Ng,\n";
    for (sheet, cause) in [
        (CANVAS, "--column: \"Lab 1 (51)\", \"Lab 2 (52)\"\n"),
        (moodle, "is from Moodle, but the submissions are from Canvas"),
        ("First name,Last name,Lab\nZoë,Ng,\n", "neither"),
    ] {
        let (ran, copy) = fill(&[("ngzoë_11_1_probe.rs", true)], sheet, "");
        assert_eq!((ran.status, ran.out.as_str(), copy.as_str()), (2, "", ""));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}
