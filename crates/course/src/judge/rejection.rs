//! Whose doing it is when `rustc` fails, and what the learner is told.

use anyhow::{Result, bail};

use super::diagnostics::{code, place};
use super::{Attempt, Build, Checker, Diagnostics, Outcome, Verdict, advice, givens};
use crate::Exercise;
use crate::text::{excerpt, harmless};

/// An error if something other than the code made `rustc` fail.
pub fn unhindered(diagnostics: Diagnostics) -> Result<Diagnostics> {
    match diagnostics.obstacle() {
        Some(obstacle) => bail!(obstacle),
        None => Ok(diagnostics),
    }
}

pub fn does_not_compile(
    build: &Build,
    attempt: &Attempt,
    compiled: &Diagnostics,
) -> Result<Verdict> {
    let first = compiled.errors().next();
    let name = match first.map_or("", code) {
        "" => "it does not compile".to_owned(),
        code => format!("it does not compile ({code})"),
    };
    let mut verdict = Verdict::new(Outcome::DoesNotCompile, attempt.exercise, &name, "");
    verdict.compiler = compiled.first_error();
    if let Some(advice) = advice::on_first_error(build, attempt.exercise, attempt.source, compiled)?
    {
        (verdict.explanation, verdict.advice) = (advice.cause, advice.cure);
        if advice.has_cure {
            verdict.compiler = compiled.first_error_without_help();
        }
    }
    Ok(verdict)
}

/// The verdict on a file that compiles alone, but not with its check. It is the learner's
/// doing only if our own solution does link. `rustc`'s words would quote the check.
pub fn does_not_link(
    checker: &Checker,
    attempt: &Attempt,
    linked: &Diagnostics,
) -> Result<Verdict> {
    let exercise = attempt.exercise;
    let build = Build::new(checker, attempt)?;
    let mut ours = unhindered(build.compile(&exercise.solution(), &[])?)?;
    if ours.succeeded() {
        ours = unhindered(build.link("")?)?;
    }
    if !ours.succeeded() {
        let cause = "The check is at fault: it doesn't compile, even with the solution.";
        let details = ours.first_error();
        return Ok(Verdict { details, ..Verdict::unjudged(exercise, cause) });
    }

    // Some errors in generic code show only when the check uses it.
    let own_error = linked.errors().find_map(|error| {
        let at = place(error)?;
        let is_theirs = at.file_name.replace('\\', "/").ends_with(&exercise.path());
        let message = excerpt(&harmless(&error.message), 1);
        is_theirs.then(|| format!("{}:{}: {message}", exercise.path(), at.line_start))
    });
    let starts_empty =
        exercise.starter().lines().all(|line| line.is_empty() || line.starts_with("//"));
    if let Some(error) = linked.errors().next().filter(|_| starts_empty && own_error.is_none()) {
        return Ok(unusable(exercise, &excerpt(&harmless(&error.message), 1)));
    }
    let explanation = givens::changes(exercise, attempt.source).or(own_error);
    let explanation = explanation
        .unwrap_or_else(|| "Your file compiles, but the checks can't be built with it.".to_owned());
    let name = "the checks don't fit this file";
    Ok(Verdict {
        advice: "The checks use the types, fields and signatures that the starter gave, so \
                 change only what the task asks you to. Functions of your own are welcome."
            .to_owned(),
        details: linked.first_error(),
        ..Verdict::new(Outcome::DoesNotFit, exercise, name, &explanation)
    })
}

/// The verdict on a file that began empty, given `rustc`'s first complaint about its check.
fn unusable(exercise: &Exercise, message: &str) -> Verdict {
    let quoted_after = |start| Some(message.strip_prefix(start)?.split_once('`')?.0);
    if let Some(bound) = quoted_after("the trait bound `T: ") {
        let explanation = format!(
            "Part of your code works only if `T` has the trait `{bound}`. The check uses that \
             part with elements that don't have it."
        );
        return Verdict {
            advice: format!(
                "`#[derive({bound})]` asks for `T: {bound}`. If you derived it, write the `impl` \
                 yourself. If you wrote `T: {bound}`, keep it only where an element needs it."
            ),
            ..Verdict::new(Outcome::DoesNotFit, exercise, "it asks too much of `T`", &explanation)
        };
    }
    let item = quoted_after("unresolved import `exercise::");
    let explanation = format!(
        "The check uses all that the top of the file lists, so each item must be there, \
         and `pub`. The first thing that it can't use:\n    {}",
        item.map_or(message.to_owned(), |item| format!("`{item}`, which isn't in the file"))
    );
    Verdict::new(Outcome::NotWritten, exercise, "something is missing", &explanation)
}
