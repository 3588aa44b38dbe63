use exercise::Kind::{self, Exploding, Fading, Flower, Fragment};
use harness::{Case, End, Mistake, Row};

pub fn check(_seed: u64) {
    for family in
        [&[Fading][..], &[Exploding, Fading], &[Fragment, Fading], &[Flower, Fragment, Fading]]
    {
        let case = Case::new(format!("bursts_into({:?})", family[0]));
        let case = case.row("expected", row(family, End::Nil)).begin();
        let (mut yours, mut end) = (vec![family[0]], End::Nil);
        while let Some(child) = exercise::bursts_into(yours[yours.len() - 1]) {
            if let Some(earlier) = yours.iter().position(|&kind| kind == child) {
                end = End::Cycle(earlier);
                break;
            }
            yours.push(child);
        }
        if yours != family || end != End::Nil {
            case.row("yours", row(&yours, end)).fail(mistake(&yours, end));
        }
    }
}

/// A kind, its children, and theirs.
fn row(kinds: &[Kind], end: End) -> Row {
    Row::chain(kinds.iter().map(|kind| format!("{kind:?}"))).end(end)
}

fn mistake(yours: &[Kind], end: End) -> Option<Mistake> {
    let (name, why) = match (yours, end) {
        (_, End::Cycle(_)) => (
            "it would burst for ever",
            "A kind comes round again, so the sky would fill without end.\nEvery family has to \
             end in `Fading`, which has no children.",
        ),
        ([Flower, Fading], _) => (
            "the flower lost a stage",
            "A flower bursts into fragments. It is the fragments that burst into sparks.",
        ),
        ([Exploding | Flower | Fragment], _) => (
            "it never bursts",
            "Only `Fading` has no children.\nIf you wrote `_ => None`, that arm caught this kind too.",
        ),
        _ => return None,
    };
    Some(Mistake::new(name, why))
}
