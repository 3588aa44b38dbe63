//! The sheet that Canvas or Moodle exports, with the totals filled in.

mod layout;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sparklist_course::{BadInput, files};

use super::table::as_text_cell;
use crate::Observer;
use crate::class::{Student, one_line};
use crate::marks::Sheet;
use layout::{Layout, Row};

const MOST_BYTES: u64 = 64 << 20;

pub struct Gradebook {
    path: PathBuf,
    delimiter: u8,
    header: Row,
    rows: Vec<Row>,
    layout: Layout,
}

impl Gradebook {
    pub fn open(path: &Path, column: Option<&str>) -> Result<Self, BadInput> {
        let bad = |error| BadInput(one_line(&format!("{}: {error:#}", path.display())));
        Self::read(path, column).map_err(bad)
    }

    fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        ensure!(
            fs::metadata(path)?.len() <= MOST_BYTES,
            "it is larger than {} MiB",
            MOST_BYTES >> 20
        );
        let text = files::decode(&fs::read(path)?);
        ensure!(
            !text.contains('\u{fffd}'),
            "it is not CSV in UTF-8; use the file as the site exported it"
        );
        // Canvas and Excel use semicolons where the comma is the decimal mark.
        let delimiter = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows = Vec::<Row>::new();
        for record in reader.from_reader(text.as_bytes()).records() {
            rows.push(record?.iter().map(str::to_owned).collect());
        }
        rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        ensure!(!rows.is_empty(), "it is empty");
        let header = rows.remove(0);
        for row in &mut rows {
            let extra = row.iter().skip(header.len()).find(|cell| !cell.trim().is_empty());
            ensure!(
                extra.is_none(),
                "the row of {} has more cells than there are headings",
                row[0]
            );
            row.resize(header.len(), String::new());
        }
        let layout = Layout::new(&header, &rows, column)?;
        Ok(Self { path: path.to_owned(), delimiter, header, rows, layout })
    }

    /// Says what is amiss before the grading starts.
    pub fn check_against(
        &self,
        students: &[Student],
        points: u32,
        observer: &dyn Observer,
    ) -> Result<()> {
        let (path, site) = (self.path.display(), self.layout.site);
        let mut theirs = students.iter().filter_map(|student| Some(student.owner.id.as_ref()?.0));
        if let Some(other) = theirs.find(|other| *other != site) {
            let message =
                format!("{path} is from {site:?}, but the submissions are from {other:?}");
            return Err(BadInput(message).into());
        }
        if let Some(most) = self.layout.most(&self.rows).filter(|most| *most != f64::from(points)) {
            observer.note(&format!(
                "warning: the grades in {path} are out of {most}, but these exercises are worth \
                 {points}; totals are not scaled, so set the assignment's points on the site"
            ));
        }
        Ok(())
    }

    /// Writes in each total that there is, and returns the students whose grades have no place.
    pub fn fill(&mut self, sheets: &[Sheet], observer: &dyn Observer) -> Vec<String> {
        let (path, mut problems) = (self.path.display(), Vec::new());
        let mut claims = vec![Vec::new(); self.rows.len()];
        for sheet in sheets {
            let rows = self.layout.rows_of(&sheet.student.owner, &self.rows);
            if rows.is_empty() {
                problems
                    .push(format!("{} handed in work, but is not in {path}", sheet.student.label));
            }
            rows.into_iter().for_each(|at| claims[at].push(sheet));
        }
        for (row, claims) in self.rows.iter_mut().zip(claims) {
            let who = one_line(&self.layout.describe(row));
            let cell = row[self.layout.grade].trim().to_owned();
            match claims[..] {
                _ if self.layout.id(row).is_none() => {}
                [] => observer.note(&format!("warning: {who} is in {path}, but has no submission")),
                [_] if cell.eq_ignore_ascii_case("EX") => {
                    observer.note(&format!("note: {who} is excused in {path}, and stays so"));
                }
                [sheet] => {
                    row[self.layout.grade] = sheet.total().map_or(cell, |total| total.to_string());
                }
                [first, second, ..] => problems.push(format!(
                    "{who} has no grade in the gradebook: both {} and {} are theirs",
                    first.student.label, second.student.label
                )),
            }
        }
        problems
    }

    /// Writes `NAME-graded.csv` beside the original.
    pub fn save(mut self, observer: &dyn Observer) -> Result<()> {
        // Students write these cells. Neither site reads them back.
        let typed = self.header.iter().position(|heading| heading == "Online text");
        // Without the byte-order mark, Excel misreads accents.
        let mut writer = csv::WriterBuilder::new();
        let mut writer = writer.delimiter(self.delimiter).from_writer(Vec::from("\u{feff}"));
        writer.write_record(&self.header)?;
        for row in &mut self.rows {
            for &at in self.layout.names.iter().chain(&typed) {
                row[at] = as_text_cell(&row[at]);
            }
            writer.write_record(row)?;
        }
        let mut name = self.path.file_stem().context("the gradebook has no name")?.to_owned();
        name.push("-graded.csv");
        let copy = self.path.with_file_name(name);
        files::replace(&copy, writer.into_inner()?)?;
        observer.note(&format!("Upload {} to {:?}.", copy.display(), self.layout.site));
        Ok(())
    }
}
