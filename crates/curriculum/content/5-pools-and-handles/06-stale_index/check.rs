use exercise::Show;
use harness::{Expected, Subject, Target, cases, each, items};

pub fn check(seed: u64) {
    let mut all = Vec::new();
    for (before, index) in cases::places(seed).into_iter().filter(|(tags, _)| tags.len() < 300) {
        let followed = cases::indices(before.len(), seed).into_iter().map(Some).chain([None]);
        all.extend(followed.map(|followed| (before.clone(), index, followed)));
    }
    each(&all, |&(ref before, index, followed)| {
        let mut after = before.clone();
        let removed = after.swap_remove(index);
        let now = followed.and_then(|old| after.iter().position(|&tag| tag == before[old]));
        let expected = Expected::holding(&after)
            .returning(&removed)
            .pointer("followed", now.map_or(Target::Nothing, Target::Slot))
            .at("index", Target::Slot(index))
            .when(followed == Some(index), "when the followed particle is removed")
            .when(now.is_some() && now != followed, "when the followed particle fills the gap")
            .when(now.is_some() && now == followed, "when the followed particle stays where it is");
        let mut show = Subject::new(Show { particles: items(before), followed }, |show, s| {
            s.items(&show.particles);
            s.pointer("followed", &show.followed);
        });
        show.call(&format!("remove({index})"), expected, |show| show.remove(index));
    });
}
