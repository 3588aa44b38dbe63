//! Gradescope's `results.json`: <https://gradescope-autograders.readthedocs.io/en/latest/specs/>.

use serde_json::json;

use super::feedback;
use crate::assignment::Assignment;
use crate::marks::Sheet;

pub fn results(assignment: &Assignment, sheet: &Sheet) -> String {
    let mut tests = Vec::new();
    for (exercise, mark) in &sheet.marks {
        let mut test = json!({
            "name": exercise.name,
            "max_score": exercise.points(),
            "output": feedback::of_mark(exercise, mark),
            // What a student's code printed must not be taken for HTML.
            "output_format": "text",
        });
        if let Some(points) = mark.points(exercise) {
            test["score"] = points.into();
        }
        // Gradescope hides the total too, while any test is hidden.
        if assignment.is_private(exercise) {
            test["visibility"] = "after_published".into();
        }
        tests.push(test);
    }
    // It doesn't say which, since that could tell of a private exercise's result.
    let unfinished = "Some exercises have no grade yet. That is not a 0: tell your teacher.";
    let results = match sheet.total() {
        Some(total) => json!({ "score": total, "tests": tests }),
        None => json!({ "output": unfinished, "tests": tests }),
    };
    format!("{results:#}\n")
}
