//! Finds the columns of a sheet that a site exported. Canvas's come from its
//! `lib/gradebook_exporter.rb`, and Moodle's from its `mod/assign/gradingtable.php`.

use anyhow::{Result, bail};

use crate::class::{Owner, Site};

pub type Row = Vec<String>;

/// Columns in which a student's own folder or zip may find its name.
const OTHER_IDS: &[&str] =
    &["SIS User ID", "SIS Login ID", "ID number", "Email address", "Username"];

/// Which column is which.
pub struct Layout {
    pub site: Site,
    id: usize,
    other_ids: Vec<usize>,
    pub names: Vec<usize>,
    pub grade: usize,
}

impl Layout {
    /// `wanted` is the heading of the column for the grades, if the teacher gave one.
    pub fn new(header: &Row, rows: &[Row], wanted: Option<&str>) -> Result<Self> {
        let find = |name: &str| header.iter().position(|cell| same(cell, name));
        let other_ids = OTHER_IDS.iter().filter_map(|name| find(name)).collect();
        if let (Some(id), Some(_)) = (find("ID"), find("Student").or(find("LastName"))) {
            let assignments = (0..header.len()).filter(|&at| title(&header[at]).is_some());
            let grade = choose(header, assignments.collect(), wanted)?;
            return Ok(Self { site: Site::Canvas, id, other_ids, names: (0..id).collect(), grade });
        }
        // Moodle translates the headings, but the first column is always like `Participant 12`.
        let is_participant =
            |row: &Row| row[0].starts_with(char::is_alphabetic) && !number(&row[0]).is_empty();
        if rows.is_empty() || !rows.iter().all(is_participant) {
            bail!("it is neither Canvas's gradebook export nor Moodle's grading worksheet");
        }
        let grade = match (wanted, find("Grade")) {
            (None, Some(grade)) => grade,
            _ => choose(header, (1..header.len()).collect(), wanted)?,
        };
        Ok(Self { site: Site::Moodle, id: 0, other_ids, names: vec![1], grade })
    }

    /// The student's id. A row such as Canvas's "Points Possible" has none.
    pub fn id<'a>(&self, row: &'a Row) -> Option<&'a str> {
        // A spreadsheet may have saved 11 as `11.0`, or a long id as `1.2E+17`, which is not 17.
        let id = match self.site {
            Site::Canvas => row[self.id].trim().trim_end_matches(".0"),
            Site::Moodle => number(&row[self.id]),
        };
        Some(id).filter(|id| !id.is_empty())
    }

    pub fn describe(&self, row: &Row) -> String {
        let names: Vec<&str> = self.names.iter().map(|&at| row[at].trim()).collect();
        format!("{} ({})", names.join(", "), row[self.id].trim())
    }

    /// The highest grade that the site expects.
    pub fn most(&self, rows: &[Row]) -> Option<f64> {
        let cell = match self.site {
            Site::Canvas => &rows.iter().find(|row| same(&row[0], "Points Possible"))?[self.grade],
            Site::Moodle => rows.first()?.get(self.grade + 1)?,
        };
        cell.trim().replace(',', ".").parse().ok()
    }

    /// The rows that a submission's grade goes in: one, or one for each member of a group.
    pub fn rows_of(&self, owner: &Owner, rows: &[Row]) -> Vec<usize> {
        let find = |test: &dyn Fn(&Row) -> bool| -> Vec<usize> {
            (0..rows.len()).filter(|&at| self.id(&rows[at]).is_some() && test(&rows[at])).collect()
        };
        let Some((_, id)) = &owner.id else {
            let is_named = |row: &Row| self.other_ids.iter().any(|&at| same(&row[at], &owner.name));
            let found = find(&|row| self.id(row) == Some(&owner.name) || is_named(row));
            return if found.len() == 1 { found } else { Vec::new() };
        };
        let by_id = find(&|row| self.id(row) == Some(id));
        // Moodle names a group's folder with the group's id, which some student may have too.
        let is_called = |cell: &String| same(&cell.replace('_', " "), &owner.name);
        if self.site != Site::Moodle || by_id.iter().any(|&at| is_called(&rows[at][1])) {
            return by_id;
        }
        let members = find(&|row| row.iter().take(self.grade).skip(2).any(is_called));
        if members.is_empty() { by_id } else { members }
    }
}

fn choose(header: &Row, columns: Vec<usize>, wanted: Option<&str>) -> Result<usize> {
    let fits = |&at: &usize| {
        let names = [Some(header[at].as_str()), title(&header[at])];
        wanted.is_none_or(|wanted| names.into_iter().flatten().any(|name| same(name, wanted)))
    };
    let headings: Vec<_> = columns.iter().map(|&at| format!("\"{}\"", header[at])).collect();
    match Vec::from_iter(columns.into_iter().filter(fits))[..] {
        [only] => Ok(only),
        _ if headings.is_empty() => bail!("it has no assignment; publish one, and export it again"),
        _ => bail!("say which column to fill in, with --column: {}", headings.join(", ")),
    }
}

/// Canvas heads an assignment's column `Title (id)`.
fn title(heading: &str) -> Option<&str> {
    let (title, id) = heading.trim().strip_suffix(')')?.rsplit_once(" (")?;
    // A grading period can be called after a year, as in `Final Score (2027)`.
    let is_total = ["Score", "Grade", "Points"].iter().any(|what| {
        ["Current", "Final", "Override"]
            .iter()
            .any(|which| title.ends_with(&format!("{which} {what}")))
    });
    (id.parse::<u64>().is_ok() && !is_total).then_some(title)
}

/// The digits that a cell ends in.
fn number(cell: &str) -> &str {
    let cell = cell.trim();
    &cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}

fn same(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}
