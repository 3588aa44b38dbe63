//! Grades as a table, as Gradescope's `results.json` and as text for the student.

use anyhow::Result;
use serde_json::json;

use sparklist_course::{Exercise, Verdict};

/// One student's verdicts, one for each exercise. A pass is worth one point.
pub struct Sheet<'a> {
    pub name: &'a str,
    pub exercises: &'a [&'a Exercise],
    pub verdicts: Vec<Verdict>,
}

impl Sheet<'_> {
    fn points(&self) -> impl Iterator<Item = usize> {
        self.verdicts.iter().map(|verdict| usize::from(verdict.passed()))
    }

    fn total(&self) -> usize {
        self.points().sum()
    }

    /// Follows <https://gradescope-autograders.readthedocs.io/en/latest/specs/>.
    pub fn for_gradescope(&self) -> String {
        let test = |(exercise, verdict): (&&Exercise, &Verdict)| {
            json!({
                "name": exercise.name,
                "score": usize::from(verdict.passed()),
                "max_score": 1,
                "output": verdict.to_string(),
                // What a student's code printed must not be taken for HTML.
                "output_format": "text",
            })
        };
        let tests: Vec<_> = self.exercises.iter().zip(&self.verdicts).map(test).collect();
        format!("{:#}\n", json!({ "score": self.total(), "tests": tests }))
    }

    pub fn as_text(&self) -> String {
        let mut text =
            format!("{}: {} of {} passed\n", self.name, self.total(), self.verdicts.len());
        for (exercise, verdict) in self.exercises.iter().zip(&self.verdicts) {
            text += &format!("\n{}\n{verdict}", exercise.path());
        }
        text
    }
}

/// CSV: the student, a 1 or 0 for each exercise, and the total.
pub fn table(exercises: &[&Exercise], sheets: &[Sheet]) -> Result<Vec<u8>> {
    // Many spreadsheets also start a new cell at a semicolon, unless it is in quotes.
    let quoting = match sheets.iter().any(|sheet| sheet.name.contains(';')) {
        true => csv::QuoteStyle::NonNumeric,
        false => csv::QuoteStyle::Necessary,
    };
    let mut table = csv::WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    let names = exercises.iter().map(|exercise| exercise.name.as_str());
    table.write_record(["student"].into_iter().chain(names).chain(["total"]))?;
    for sheet in sheets {
        table.write_field(as_text_cell(sheet.name))?;
        table.write_record(sheet.points().chain([sheet.total()]).map(|n| n.to_string()))?;
    }
    Ok(table.into_inner()?)
}

/// An apostrophe in front keeps a spreadsheet from running a name as a formula.
fn as_text_cell(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{name}") } else { name.to_owned() }
}
