//! Following the advice on a compiler error leads to code that compiles, and never round a loop.

use std::collections::BTreeMap;
use std::fs;

use crate::{CHECKER, COURSE, checkout};
use rayon::prelude::*;
use sparklist_course::{Attempt, Exercise, Outcome, Phase, Verdict};

struct FirstAttempt {
    exercise: &'static Exercise,
    name: String,
    source: String,
    followed: Vec<(String, String)>,
}

fn first_attempts() -> Vec<FirstAttempt> {
    let all: BTreeMap<String, Vec<toml::Table>> =
        toml::from_str(include_str!("first_attempts.toml")).unwrap();
    let mut attempts = Vec::new();
    for (name, tables) in all {
        let exercise = COURSE.find(&name).unwrap();
        for mut table in tables {
            let followed = table.remove("followed").map_or(Vec::new(), |it| it.try_into().unwrap());
            let answer = table.try_into().unwrap();
            let source = exercise.answered(&answer).unwrap();
            let name = format!("{name} {}", answer.name);
            attempts.push(FirstAttempt { exercise, name, source, followed });
        }
    }
    attempts
}

/// The verdict on the file, unless it compiles.
fn rejection(exercise: &Exercise, source: &str) -> Option<Verdict> {
    let wrap = |phase, _: &_, command| {
        anyhow::ensure!(phase == Phase::Compile, "it compiles");
        Ok(command)
    };
    let verdict =
        CHECKER.check(&Attempt { wrap: &wrap, ..Attempt::new(exercise, source) }).unwrap();
    (verdict.explanation != "it compiles").then_some(verdict)
}

fn verdict_on(name: &str) -> Verdict {
    let attempt = first_attempts().into_iter().find(|attempt| attempt.name == name).unwrap();
    rejection(attempt.exercise, &attempt.source).unwrap()
}

/// Copies in the lines that the advice gives, as a learner would.
fn with_quoted_lines(source: &str, advice: &str) -> String {
    let mut lines = Vec::from_iter(source.lines());
    for quoted in advice.lines().filter_map(|line| line.strip_prefix("    line ")) {
        let (number, code) = quoted.split_once(":  ").unwrap();
        lines[number.parse::<usize>().unwrap() - 1] = code;
    }
    lines.join("\n") + "\n"
}

fn assert_section_exists(advice: &str) {
    let (lesson, heading) = advice.rsplit_once("See ").unwrap().1.split_once(", \"").unwrap();
    let lesson = fs::read_to_string(checkout().root().join(lesson)).unwrap();
    let heading = format!("# {}", heading.trim_end_matches("\"."));
    assert!(lesson.lines().any(|line| line.ends_with(&heading)), "{advice}");
}

/// Follows the advice until the file compiles. An error says where that went wrong.
fn follow(attempt: &FirstAttempt) -> Result<(), String> {
    let (mut seen, mut followed) = (vec![attempt.source.clone()], &attempt.followed[..]);
    while let Some(verdict) = rejection(attempt.exercise, seen.last().unwrap()) {
        let problem = |what| Err(format!("{}: {what}\n{verdict}", attempt.name));
        println!("{}\n{verdict}", attempt.name);
        if verdict.outcome != Outcome::DoesNotCompile || verdict.explanation.is_empty() {
            return problem("no advice");
        }
        assert_section_exists(&verdict.advice);
        let is_too_wide = |line: &str| line.chars().count() > 80 && !line.contains("--> exercises");
        if verdict.to_string().lines().any(is_too_wide) {
            return problem("wider than 80 columns");
        }
        let mut source = with_quoted_lines(seen.last().unwrap(), &verdict.advice);
        if !verdict.advice.contains("    line ") && verdict.advice.lines().count() > 1 {
            for (old, new) in std::mem::take(&mut followed) {
                source = source.replacen(old, new, 1);
            }
        }
        if seen.contains(&source) || seen.len() > 4 {
            return problem("the advice leads nowhere new");
        }
        seen.push(source);
    }
    match seen.len() > 1 && followed.is_empty() {
        true => Ok(()),
        false => Err(format!("{}: it compiles before all its changes are made", attempt.name)),
    }
}

#[test]
fn following_the_advice_on_each_first_attempt_makes_it_compile() {
    let attempts = first_attempts();
    assert!(attempts.len() >= 40);
    let problems: Vec<String> = attempts.par_iter().filter_map(|it| follow(it).err()).collect();
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn the_advice_names_the_borrow_and_its_cure() {
    for (name, cause, cure) in [
        ("remove_by_link borrows_the_moved_node", "has moved the node out", "link.as_mut()"),
        ("remove_by_link unwraps_the_link", "out of `link`", "link.as_mut().unwrap().next"),
        ("splice walks_with_as_mut", "`here` borrows from `slot`", "borrows the whole link"),
        ("iter_mut borrows_for_too_short", "ends when this call does", "self.next.take()?"),
        ("remove_by_link moves_on_to_remove", "ends at line", "*link = node.next;"),
        ("splice moves_the_list_before_joining", "can't move `first`", "before line"),
        ("remove_after unwraps_to_peek", "only borrowed", "self.next.as_ref()"),
        ("remove_after peeks_too_long", "lasts until line 16", "before line 15"),
        ("walk takes_from_a_shared_list", "promises the caller", "link = &self.head"),
        ("weak_links keeps_the_clone", "needs a weak pointer", "Some(Rc::downgrade(&node))"),
        ("weak_links returns_the_weak_link", "is a weak link", "self.prev.as_ref().and_then("),
        ("both_ends follows_an_index", "only the index", "self.nodes[self.front].next"),
        ("intrusive names_no_list", "one for each of its lists", "`links[…].next`"),
        ("whole_list next_lends_for_one_call", "for how long", "(&mut self) -> Option<&'a T>"),
        ("whole_list iter_takes_the_node", "only allows reading", "self.0.as_ref()?"),
    ] {
        let verdict = verdict_on(name);
        assert!(verdict.explanation.contains(cause) && verdict.advice.contains(cure), "{verdict}");
        let has_own_clone = name.starts_with("weak_links");
        assert!(has_own_clone || !verdict.compiler.contains("clone"), "{verdict}");
    }
}

#[test]
fn where_no_rule_fits_nothing_is_said() {
    let exercise = COURSE.find("push_and_pop").unwrap();
    for code in [
        "fn f() -> u8 { \"\" }",
        "fn f() { g() }",
        "fn f(s: String) { drop(s); drop(s) }",
        "fn f<'a, 'b>(x: &'a u8) -> &'b u8 { x }",
        "fn f( {",
        "struct S { name: &str }",
        "fn f(count: usize) { count.next; }",
        "fn f(x: Option<u8>) { x.fly(); }",
    ] {
        let verdict = rejection(exercise, &(exercise.solution() + code)).unwrap();
        assert_eq!((&verdict.explanation[..], &verdict.advice[..]), ("", ""));
    }
}

/// The solution with one slip in one of the learner's lines.
fn slips(exercise: &'static Exercise) -> Vec<FirstAttempt> {
    const SLIPS: &[(&str, &str)] = &[
        (".take()", ""),
        (".take()", ".as_mut()"),
        (".as_mut()", ""),
        (".as_ref()", ""),
        (".as_deref()", ""),
        (".as_deref_mut()", ".as_mut()"),
        (".as_deref_mut()", ""),
        (".borrow_mut()", ".borrow()"),
        (".borrow()", ""),
        (".clone()", ""),
        ("&mut ", "&"),
        ("&mut ", ""),
        ("= &self", "= self"),
        ("= &node", "= node"),
        ("let mut ", "let "),
        ("(mut ", "("),
        ("= Some(", "= ("),
        ("Box::new(", "("),
    ];
    let lines = Vec::from_iter(exercise.solution_lines());
    let mut attempts = Vec::new();
    for (index, (line, _)) in lines.iter().enumerate().filter(|(_, (_, is_part))| *is_part) {
        for (old, new) in SLIPS.iter().filter(|(old, _)| line.contains(old)) {
            let mut changed = Vec::from_iter(lines.iter().map(|(line, _)| line.to_string()));
            changed[index] = line.replacen(old, new, 1);
            let name = format!("{} `{}`", exercise.name, changed[index].trim());
            let source = changed.join("\n") + "\n";
            attempts.push(FirstAttempt { exercise, name, source, followed: Vec::new() });
        }
    }
    attempts
}

#[test]
#[ignore = "long; .ci/checks/long-tests.sh runs it"]
fn the_lines_quoted_for_any_slip_in_any_solution_never_lead_round_a_loop() {
    let attempts = Vec::from_iter(COURSE.exercises().iter().flat_map(slips));
    let is_cured = |attempt: &FirstAttempt| {
        let mut seen = vec![attempt.source.clone()];
        while let Some(verdict) = rejection(attempt.exercise, seen.last().unwrap()) {
            assert_eq!(verdict.outcome, Outcome::DoesNotCompile, "{verdict}");
            if !verdict.advice.contains("    line ") {
                println!("{}, after {} cures:\n{verdict}", attempt.name, seen.len() - 1);
                return Some(false);
            }
            let source = with_quoted_lines(seen.last().unwrap(), &verdict.advice);
            assert!(!seen.contains(&source) && seen.len() < 6, "{}\n{verdict}", attempt.name);
            seen.push(source);
        }
        (seen.len() > 1).then_some(true)
    };
    let results: Vec<bool> = attempts.par_iter().filter_map(is_cured).collect();
    let cured = results.iter().filter(|is_cured| **is_cured).count();
    println!("{cured} of {} slips that don't compile were cured", results.len());
    assert!(cured * 3 > results.len() * 2);
}
