//! The grades as CSV.

use anyhow::Result;

use crate::assignment::Assignment;
use crate::marks::Sheet;

/// The student, their points for each exercise, and the total. No grade is an empty cell.
pub fn table(assignment: &Assignment, sheets: &[Sheet]) -> Result<Vec<u8>> {
    // Many spreadsheets also start a new cell at a semicolon, unless it is in quotes.
    let quoting = match sheets.iter().any(|sheet| sheet.student.label.contains(';')) {
        true => csv::QuoteStyle::NonNumeric,
        false => csv::QuoteStyle::Necessary,
    };
    let mut table = csv::WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    let names = assignment.exercises.iter().map(|exercise| exercise.name.as_str());
    table.write_record(["student"].into_iter().chain(names).chain(["total"]))?;
    for sheet in sheets {
        table.write_field(as_text_cell(&sheet.student.label))?;
        let points = sheet.marks.iter().map(|(exercise, mark)| mark.points(exercise));
        let cell = |points: Option<u32>| points.map(|n| n.to_string()).unwrap_or_default();
        table.write_record(points.chain([sheet.total()]).map(cell))?;
    }
    Ok(table.into_inner()?)
}

/// An apostrophe in front keeps a spreadsheet from running a name as a formula.
pub fn as_text_cell(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{name}") } else { name.to_owned() }
}
