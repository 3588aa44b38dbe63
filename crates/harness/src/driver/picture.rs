//! The diagram of one call: `before`, `expected` and, once it has returned, `yours`.

use sparklist_diagram::Row;

use super::call::Call;
use crate::expected::Order;
use crate::log::Log;
use crate::snapshot::draw::Beside;
use crate::{Case, Snapshot, Tag, Visits, pass};

impl Call<'_> {
    pub fn case(&self, after: Option<(&Snapshot, &Log)>) -> Case {
        let wanted = &self.expected.snapshot(&self.before, after.map(|(yours, _)| yours));
        let mut before = self.before.clone();
        before.pointers.extend(self.expected.argument.clone());
        let beside = |other| Beside { other, is_marked: false };
        let mut rows = before.rows(beside(wanted));
        let visited = self.expected.visits.iter().flat_map(|(tags, _)| tags);
        let rockets = Vec::from_iter(visited.filter(|tag| tag.sparks.is_some()));
        rows.extend(rockets.iter().filter(|_| rockets.len() <= 4).map(|&&tag| burst(tag)));
        let case = Case::new(self.operation).labelled("so far", history(self.history));
        let mut case = case.labelled("before", rows);

        let mut rows = wanted.rows(beside(after.map_or(&before, |(yours, _)| yours)));
        let in_order = self.expected.visits.as_ref().filter(|(_, how)| *how == Visits::InOrder);
        let is_list_shown = in_order.is_none()
            || after.is_some_and(|(yours, _)| yours.contents() != before.contents());
        rows.retain(|_| is_list_shown);
        rows.extend(in_order.map(|(tags, _)| visits(tags)));
        let sparks =
            wanted.lists.iter().flat_map(|list| &list.tags).filter(|tag| pass::is_spark(tag));
        match self.expected.order {
            Order::Free if wanted.nodes.len() > 1 => rows.push(Row::text("in any order")),
            Order::SparksFree if sparks.count() > 1 => rows.push(Row::text("sparks in any order")),
            _ => {}
        }
        case = case.labelled("expected", rows);

        let Some((yours, log)) = after else { return case };
        let mut rows = yours.rows(Beside { other: wanted, is_marked: true });
        rows.retain(|_| is_list_shown);
        rows.extend(in_order.map(|_| visits(&log.visits)));
        let loose = Vec::from_iter(yours.loose().into_iter().map(|(_, tag)| tag));
        case.labelled("yours", rows)
            .labelled("not freed", Vec::from_iter((!loose.is_empty()).then(|| Row::slots(loose))))
    }
}

/// The calls, in lines that fit. Of a long history, only the last few lines.
fn history(calls: &[String]) -> Vec<Row> {
    const COLUMNS: usize = 64;
    const MOST_LINES: usize = 4;
    let mut lines: Vec<String> = Vec::new();
    for call in &calls[calls.len().saturating_sub(COLUMNS)..] {
        match lines.last_mut() {
            Some(line) if line.len() + call.len() + 2 <= COLUMNS => *line += &format!(", {call}"),
            _ => lines.push(call.clone()),
        }
    }
    if lines.len() > MOST_LINES {
        lines.splice(..=lines.len() - MOST_LINES, ["…".to_owned()]);
    }
    lines.into_iter().map(Row::text).collect()
}

fn burst(rocket: Tag) -> Row {
    let sparks = match &pass::sparks(rocket)[..] {
        [] => "no sparks".to_owned(),
        few @ ([_] | [_, _] | [_, _, _]) => {
            String::from_iter(few.iter().map(|tag| format!("[{tag}]")))
        }
        many => format!("{} sparks", many.len()),
    };
    Row::text(format!("{} bursts into {sparks}", rocket.name()))
}

fn visits(tags: &[Tag]) -> Row {
    let names = Vec::from_iter(tags.iter().map(Tag::name));
    let count = names.len();
    Row::text(match count {
        0 => "visits nothing".to_owned(),
        1..=8 => format!("visits {}", names.join(", ")),
        _ => format!("visits {}, …, {} ({count} in all)", names[..4].join(", "), names[count - 1]),
    })
}
