//! Describes a case in the words that a rule can use: "only at the last node".

use super::tally::Sample;
use crate::snapshot::{Snapshot, Target};
use crate::{Expected, Plan, Tag, pass};

/// The size of the case and all that is true of it, simplest first.
pub fn sample(call: &str, before: &Snapshot, expected: &Expected) -> Sample {
    let (contents, is_list, is_pool) =
        (before.contents(), !before.lists.is_empty(), before.is_pool());
    let first = contents.iter().take(before.lists.first().map_or(usize::MAX, |it| it.tags.len()));
    let tags = Vec::from_iter(first.map(|(_, tag)| **tag).filter(|tag| !tag.is_sentinel()));
    let rows =
        before.fields.0.iter().filter_map(|field| field.index).max().map_or(0, |last| last + 1);
    let size = match is_pool && (tags.len() < before.nodes.len() || expected.fixes_slots(before)) {
        _ if is_list => (tags.len(), "node"),
        true => (before.nodes.len(), "slot"),
        false => (tags.len().max(rows), "particle"),
    };
    let mut all = Vec::from_iter(expected.conditions.iter().map(|&words| words.to_owned()));
    let mut add = |holds: bool, words: &str| all.extend(holds.then(|| words.to_owned()));

    add(is_list && tags.is_empty(), "when the list is empty");
    add(is_pool && before.nodes.is_empty(), "when there are no slots");
    add(size.0 == 1, &format!("when there is exactly one {}", size.1));
    for pointer in expected.argument.iter().chain(&before.pointers) {
        let (place, noun) = match pointer.target {
            Target::Element(tag) => (contents.iter().position(|it| *it.1 == tag), "node"),
            Target::Slot(slot) if is_list => {
                (before.lists[0].ids.iter().position(|&id| id == slot), "node")
            }
            Target::Slot(slot) => (Some(slot), "slot"),
            _ => (None, ""),
        };
        let count = before.lists.first().map_or(before.nodes.len(), |list| list.tags.len());
        let is_argument = expected.argument.as_ref() == Some(pointer);
        let subject =
            if is_argument { String::new() } else { format!("when `{}` is ", pointer.name) };
        add(pointer.target == Target::Nothing, &format!("{subject}`None`"));
        let Some(place) = place else { continue };
        let has_sentinel = contents.first().is_some_and(|(_, tag)| tag.is_sentinel());
        let first = if has_sentinel { "the sentinel".into() } else { format!("the first {noun}") };
        add(place + 1 == count, &format!("{subject}at the last {noun}"));
        add(place == 0, &format!("{subject}at {first}"));
        add(place + 1 < count, &format!("{subject}at a {noun} that is not the last"));
        add(place > 0, &format!("{subject}at a {noun} that is not {first}"));
        if let Some(slot) = before.nodes.get(&place).filter(|_| is_pool && tags.len() < count) {
            let state = if slot.element.is_some() { "in use" } else { "empty" };
            add(true, &format!("{subject}at a slot that is {state}"));
        }
    }
    if is_pool || before.free.is_some() {
        let empty = before.nodes.values().filter(|node| node.element.is_none()).count();
        add(empty == 0, "when no slot is free");
        add(empty > 0, "when a slot is free");
        add(empty > 1, "when two or more slots are free");
        let uses_first = is_pool && before.nodes.get(&0).is_some_and(|it| it.element.is_some());
        add(uses_first && empty > 0, "when slot 0 is in use and another is free");
    }
    let has_lives = expected.visits.as_ref().is_some_and(|(_, how)| *how != crate::Visits::InOrder);
    add(has_lives && tags.iter().all(Tag::has_expired), &format!("when no {} stays", size.1));
    lives(&tags, size.1, &mut add);
    bursts(expected, &mut add);
    for field in before.fields.0.iter().filter(|field| field.index.is_none()) {
        let name = field.name;
        let Some(number) = field.value.number() else {
            add(true, &format!("when `{name}` is {}", field.value));
            continue;
        };
        add(number == 0.0 || number == 1.0, &format!("when `{name}` is {number}"));
        add(number != 0.0, &format!("when `{name}` is not 0"));
        add(number < 0.0, &format!("when `{name}` is negative"));
        add(number > 0.0, &format!("when `{name}` is positive"));
    }
    let name = call.split('(').next().and_then(|path| path.rsplit('.').next());
    Sample {
        operation: name.unwrap_or_default().into(),
        size,
        conditions: all,
        ..Sample::default()
    }
}

fn lives(tags: &[Tag], noun: &str, add: &mut dyn FnMut(bool, &str)) {
    if tags.first().is_none_or(|tag| tag.life.is_none()) {
        return;
    }
    let goes = Vec::from_iter(tags.iter().map(Tag::has_expired));
    let has = |pair: [bool; 2]| goes.windows(2).any(|two| two == pair);
    let leaving = goes.iter().filter(|&&goes| goes).count();
    add(leaving > 0, &format!("when a {noun} expires"));
    add(leaving < goes.len(), &format!("when a {noun} stays"));
    add(leaving == goes.len(), &format!("when every {noun} expires"));
    add(leaving > 1, &format!("when two or more {noun}s expire"));
    add(goes[0], &format!("when the first {noun} expires"));
    add(goes[goes.len() - 1], &format!("when the last {noun} expires"));
    add(has([true, true]), &format!("when two {noun}s in a row expire"));
    add(goes.starts_with(&[true, true]), &format!("when the first two {noun}s expire"));
    add(has([true, false]), &format!("when a {noun} that stays follows one that expires"));
    add(has([false, true]), &format!("when a {noun} that expires follows one that stays"));
    add(goes[..goes.len() - 1].contains(&true), &format!("when a {noun} follows one that expires"));
}

fn bursts(expected: &Expected, add: &mut dyn FnMut(bool, &str)) {
    let visits = expected.visits.as_ref().map_or(&[][..], |(tags, _)| tags);
    let bursts = Vec::from_iter(visits.iter().filter_map(|tag| tag.sparks));
    let most = bursts.iter().map(|sparks| sparks.len()).max().unwrap_or(0);
    let any_spark = |test: fn(&Plan) -> bool| bursts.iter().any(|sparks| sparks.iter().any(test));
    add(!bursts.is_empty(), "when a rocket bursts");
    add(bursts.len() > 1, "when there is more than one burst");
    let fades = |tag: &Tag| tag.has_expired() && tag.sparks.is_none();
    add(visits.iter().any(fades), "when a particle fades");
    add(bursts.iter().any(|sparks| sparks.is_empty()), "when a burst has no sparks");
    add(most > 0, "when a burst has sparks");
    add(most > 1, "when a burst has two or more sparks");
    add(most > 2, "when a burst has more than two sparks");
    add(most > 3, "when a burst has more than three sparks");
    add(any_spark(|plan| *plan == Plan::Lives), "when a spark lives");
    add(any_spark(|plan| *plan != Plan::Lives), "when a spark fades or bursts at once");
    add(any_spark(|plan| *plan == Plan::Fades), "when a spark fades at once");
    add(any_spark(|plan| matches!(plan, Plan::Bursts(_))), "when a spark bursts at once");
    let has_sparks = |tag: &Tag| pass::is_spark(tag) && tag.sparks.is_some_and(|it| !it.is_empty());
    add(visits.iter().any(has_sparks), "when a spark has sparks of its own");
    add(visits.iter().any(|tag| tag.name().matches('.').count() > 1), "when bursts go three deep");
}
