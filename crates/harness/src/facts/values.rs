//! Facts about pointers, the order of the free slots, fields, and the returned value.

use super::links::place_of;
use super::{Blame, Evidence, Fact};
use crate::snapshot::{Field, Pointer, Target, Value};
use crate::words::shortened;

pub fn in_state(seen: &Evidence) -> Option<Fact> {
    let pointer = seen.wanted.pointers.iter().find_map(|wanted| pointer(seen, wanted));
    pointer.or_else(|| free_order(seen)).or_else(|| fields(seen))
}

pub fn returned(seen: &Evidence) -> Option<Fact> {
    let (is, should) = (seen.yours.returned.as_ref()?, seen.wanted.returned.as_ref()?);
    // Of a long value, show the part where the two first differ.
    let same = is.char_indices().zip(should.chars()).take_while(|((_, a), b)| a == b).count();
    let skipped = if same > 30 { same - 10 } else { 0 };
    let shown = |value: &str| {
        let rest = shortened(&String::from_iter(value.chars().skip(skipped)), 50);
        if skipped > 0 { format!("…{rest}") } else { rest }
    };
    let sentence =
        format!("Only the returned value differs: `{}`, not `{}`.", shown(is), shown(should));
    (is != should).then(|| Fact::new("it returned the wrong value", sentence, Blame::Return))
}

fn pointer(seen: &Evidence, wanted: &Pointer) -> Option<Fact> {
    let name = wanted.name;
    let is = seen.yours.pointers.iter().find(|it| it.name == name && *it != wanted)?.target;
    let described = |target| match target {
        Target::Slot(slot) => match seen.yours.nodes.get(&slot).map(|node| node.element) {
            Some(Some(tag)) => format!("{target} ({})", tag.name()),
            Some(None) => target.to_string(),
            None => format!("{target}, which doesn't exist"),
        },
        _ => target.to_string(),
    };
    let has_stayed = seen.before.pointers.contains(&Pointer { name, target: is });
    let still = if has_stayed { "still " } else { "" };
    let (is, should) = (described(is), described(wanted.target));
    let sentence = format!("`{name}` {still}leads to {is}. It should lead to {should}.");
    Some(Fact::new(format!("`{name}` is wrong"), sentence, Blame::Root(name)))
}

fn free_order(seen: &Evidence) -> Option<Fact> {
    let (is, should) = (seen.yours.free.as_ref()?, seen.wanted.free.as_ref()?);
    // A slot that is missing from it has a fact of its own.
    let mut pairs =
        is.slots.iter().zip(&should.slots).filter(|_| is.slots.len() == should.slots.len());
    let (first, second) = pairs.find(|(is, should)| is != should)?;
    let on = place_of(is);
    let sentence =
        format!("On {on}, slot {first} comes before slot {second}, and should come after it.");
    Some(Fact::new("the free slots are in the wrong order", sentence, Blame::Root(is.name)))
}

fn fields(seen: &Evidence) -> Option<Fact> {
    let (is, should) = (&seen.yours.fields, &seen.wanted.fields);
    let wrong = should.0.iter().filter(|field| is.like(field) != Some(&field.value));
    let wrong_fields = wrong.clone().map(|field| field.name).collect();
    let wrong = wrong.map(|field| (field, difference(seen, field)));
    let extra = is.0.iter().filter(|field| should.like(field).is_none());
    let extra = extra.map(|field| (field, "is there, and should not be".to_owned()));
    let found = Vec::from_iter(wrong.chain(extra).take(2));
    let first = found.first()?.0;
    let sentences = found.iter().map(|(field, words)| format!("`{}` {words}.", field.path()));
    let name = format!("`{}` is wrong", first.name);
    let fact = Fact::new(name, Vec::from_iter(sentences).join("\n"), Blame::Field(first.path()));
    Some(Fact { wrong_fields, ..fact })
}

/// How the learner's value of this field differs from the one that it has.
fn difference(seen: &Evidence, field: &Field) -> String {
    let Some(is) = seen.yours.fields.like(field) else { return "is missing".to_owned() };
    let (was, should) = (seen.before.fields.like(field), &field.value);
    let change = |to: &Value| Some(to.number()? - was?.number()?);
    // Each index of a table is the same particle as before, unless one has come or gone.
    let is_same = field.index.is_none() || seen.before.fields.0.len() == seen.wanted.fields.0.len();
    let changes = change(is).filter(|made| made.is_finite() && is_same).zip(change(should));
    match (was, changes) {
        (Some(was), _) if was == is => format!("is still {is}, and should be {should}"),
        (Some(was), _) if was == should => {
            format!("changed from {was} to {is}, and should not change")
        }
        (_, Some((made, due))) => {
            let [by, not_by] = [made, due].map(|change| Value::Number(change as f32));
            let ratio = ratio(made / due).filter(|_| matches!(is, Value::Number(_)));
            let ratio = ratio.map_or(String::new(), |words| format!(": {words}"));
            format!("changed by {by}, not by {not_by}{ratio}")
        }
        _ => format!("is {is}, and should be {should}"),
    }
}

/// The ratio in words, if it is one that a slip in a formula gives.
fn ratio(ratio: f64) -> Option<&'static str> {
    let known = [
        (-1.0, "the same amount, the other way"),
        (2.0, "twice what it should"),
        (0.5, "half of what it should"),
        (60.0, "60 times what it should"),
        (1.0 / 60.0, "a sixtieth of what it should"),
        (3600.0, "3,600 times what it should"),
    ];
    known.into_iter().find(|(near, _)| (ratio / near - 1.0).abs() < 0.004).map(|(_, words)| words)
}
