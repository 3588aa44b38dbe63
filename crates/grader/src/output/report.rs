//! A page about the whole class, for the next lecture.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sparklist_course::{Exercise, Outcome, Verdict};

use crate::assignment::Assignment;
use crate::code;
use crate::marks::{Mark, Sheet};

const MISTAKES_SHOWN: usize = 3;

/// Every mark is in exactly one of these.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Passed,
    Failed,
    DoesNotCompile,
    Untouched,
    Missing,
    Ungraded,
}

const GROUPS: [(Group, &str); 6] = [
    (Group::Passed, "passed"),
    (Group::Failed, "failed"),
    (Group::DoesNotCompile, "doesn't compile"),
    (Group::Untouched, "untouched"),
    (Group::Missing, "missing"),
    (Group::Ungraded, "no grade"),
];

fn group(mark: &Mark) -> Group {
    match mark {
        Mark::Missing => Group::Missing,
        Mark::Ungraded(_) => Group::Ungraded,
        Mark::Judged { verdict, is_untouched, .. } => match verdict.outcome {
            Outcome::Passed => Group::Passed,
            _ if *is_untouched => Group::Untouched,
            Outcome::DoesNotCompile | Outcome::DoesNotFit => Group::DoesNotCompile,
            _ => Group::Failed,
        },
    }
}

/// One exercise's marks, each with its student.
type Column<'a> = Vec<(&'a str, &'a Mark<'a>)>;

/// The page, as HTML that needs no other file.
pub fn page(assignment: &Assignment, sheets: &[Sheet]) -> String {
    let (mut rows, mut mistakes, mut matches) = (String::new(), String::new(), String::new());
    for (at, exercise) in assignment.exercises.iter().enumerate() {
        let column = sheets.iter().map(|sheet| (sheet.student.label.as_str(), &sheet.marks[at].1));
        let column: Column = column.collect();
        rows += &counts(exercise, &column);
        mistakes += &section(exercise, &commonest_mistakes(&column));
        matches += &section(exercise, &matching_files(exercise, &column, assignment));
    }
    let headings = String::from_iter(GROUPS.map(|(_, heading)| format!("<th>{heading}</th>")));
    let [mistakes, matches] = [mistakes, matches]
        .map(|text| if text.is_empty() { "<p>None.</p>\n".to_owned() } else { text });
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>How the class did</title>\n<style>\n{style}</style>\n\
         <h1>How the class did</h1>\n\
         <p>{size} handed in work. A pass rate leaves out those who have no grade.</p>\n\
         <table>\n<tr><th>exercise</th><th>pass rate</th>{headings}</tr>\n{rows}</table>\n\
         <h2>The commonest mistakes</h2>\n{mistakes}\
         <h2>Files that match</h2>\n\
         <p>These files are the same apart from comments and spacing. That doesn't show that \
         anyone copied: a short exercise has few natural answers.</p>\n\
         <details>\n<summary>Show the students' names</summary>\n{matches}</details>\n</html>\n",
        style = include_str!("report.css"),
        size = students(sheets.len()),
    )
}

fn section(exercise: &Exercise, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("<h3>{}</h3>\n{body}", exercise.name) }
}

fn counts(exercise: &Exercise, column: &Column) -> String {
    let count = |wanted| column.iter().filter(|(_, mark)| group(mark) == wanted).count();
    let (passed, graded) = (count(Group::Passed), column.len() - count(Group::Ungraded));
    let rate = (100 * passed + graded / 2).checked_div(graded).map_or("–".to_owned(), |percent| {
        format!("<meter value=\"{passed}\" max=\"{graded}\"></meter> {percent}%")
    });
    let cells = String::from_iter(GROUPS.map(|(group, _)| format!("<td>{}</td>", count(group))));
    format!("<tr><th>{}</th><td>{rate}</td>{cells}</tr>\n", exercise.name)
}

fn commonest_mistakes(column: &Column) -> String {
    let failures = column.iter().filter_map(|(_, mark)| match mark {
        Mark::Judged { verdict, .. } if group(mark) == Group::Failed => {
            Some((&verdict.name, &**verdict))
        }
        _ => None,
    });
    let describe = |(name, verdicts): (&String, Vec<&Verdict>)| {
        let diagrams = verdicts.iter().map(|verdict| &verdict.diagram);
        let smallest = diagrams.filter(|text| !text.is_empty()).min_by_key(|text| text.len());
        let diagram = smallest.map(|text| format!("<pre>{}</pre>\n", escaped(text)));
        let (name, count) = (escaped(name), students(verdicts.len()));
        format!("<p><b>{name}</b>: {count}</p>\n{}", diagram.unwrap_or_default())
    };
    largest_first(failures).into_iter().take(MISTAKES_SHOWN).map(describe).collect()
}

fn matching_files(exercise: &Exercise, column: &Column, assignment: &Assignment) -> String {
    let files = column.iter().filter_map(|(student, mark)| match mark {
        Mark::Judged { file, is_untouched: false, .. } => {
            Some((code::tokens(&file.text), *student))
        }
        _ => None,
    });
    let solution = exercise.solution();
    let whose = if assignment.is_private(exercise) { "your" } else { "the published" };
    let describe = |(tokens, names): (Vec<&str>, Vec<&str>)| {
        let what = match names.len() {
            _ if tokens == code::tokens(&solution) => format!("The same as {whose} solution"),
            1 => return None,
            _ => "The same as each other".to_owned(),
        };
        Some(format!("<p>{what}: {}</p>\n", escaped(&names.join(", "))))
    };
    largest_first(files).into_iter().filter_map(describe).collect()
}

/// Groups values by their keys.
fn largest_first<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    pairs.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, values)| Reverse(values.len()));
    groups
}

fn students(count: usize) -> String {
    format!("{count} student{}", if count == 1 { "" } else { "s" })
}

/// Text for between tags. None of a student's goes in an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
