use exercise::{Particle, summary};
use harness::{Case, Mistake, Random, Row, sequences};

const FIELDS: [&str; 4] = ["id", "x", "y", "life"];

/// A particle's fields, in that order.
type Fields = [f32; 4];

const A: Fields = [1.0, 40.0, 60.0, 5.0];
const B: Fields = [2.0, 70.0, 30.0, 8.0];

pub fn check(seed: u64) {
    check_one_particle();
    check_orders();
    check_two_particles();
    check_a_crowd(seed);
}

fn check_one_particle() {
    differ(&[], &[A], || {
        Some(Mistake::new(
            "a particle went unnoticed",
            "A storage could lose this particle, and the snapshot would still match.",
        ))
    });
    same(&[A], &[A]);
    for (field, name) in FIELDS.iter().enumerate() {
        let changed = |by| [with(A, field, A[field] + by)];
        differ(&[A], &changed(1.0), || {
            let why = format!("`{name}` can change, and the summary doesn't.\nPut in every field.");
            let is_ignored = [7.0, 1000.0].iter().all(|&by| yours(&changed(by)) == yours(&[A]));
            is_ignored.then(|| Mistake::new("a field was left out", why))
        });
    }
    for field in [1, 2] {
        for value in [A[field], 0.001, 0.001f32.next_up()] {
            differ(&[with(A, field, value)], &[with(A, field, value.next_up())], || {
                Some(Mistake::new(
                    "a small difference was rounded away",
                    "Two storages must agree to the last bit.\nA plain `{}` prints enough digits \
                     to tell any two `f32`s apart.",
                ))
            });
        }
    }
    for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        differ(&[with([1.0; 4], first, 11.0)], &[with([1.0; 4], second, 11.0)], || {
            let (first, second) = (FIELDS[first], FIELDS[second]);
            let why = format!(
                "The summary doesn't show which number is `{first}` and which is `{second}`.\n\
                 Write each by itself, with something between them."
            );
            Some(Mistake::new("two fields run together", why))
        });
    }
}

fn check_orders() {
    same(&[A, B], &[B, A]);
    // Sorting by anything but the id leaves these in the order in which they came.
    let twin = with(A, 0, 2.0);
    same(&[A, twin], &[twin, A]);
    // A sum of these depends on which two are added first.
    let three = [[1.0, 0.1, 0.1, 5.0], [2.0, 0.3, 0.3, 5.0], [3.0, 600.1, 600.1, 5.0]];
    for order in sequences(&three, 3) {
        if three.iter().all(|particle| order.contains(particle)) {
            same(&three, &order);
        }
    }
}

fn check_two_particles() {
    differ(&[A], &[A, A], || {
        Some(Mistake::new(
            "a duplicate went unnoticed",
            "A broken storage may hold one particle twice, and the summary must show it.\nA set \
             or a map keeps only one of them; a sorted `Vec` keeps both.",
        ))
    });
    for field in 1..4 {
        differ(&[A, B], &[with(A, field, B[field]), with(B, field, A[field])], || {
            let why = format!(
                "The two particles have traded their `{}`, which changes no total.\nKeep each \
                 particle's fields together.",
                FIELDS[field]
            );
            Some(Mistake::new("it doesn't say which particle has which value", why))
        });
    }
}

fn check_a_crowd(seed: u64) {
    let mut random = Random::new(seed);
    let mut crowd = Vec::new();
    for id in 1..=120 {
        let [x, y] = [(); 2].map(|()| random.between(0.0, 800.0));
        crowd.push([id as f32, x, y, random.below(90) as f32]);
    }
    for length in (2..=12).chain([crowd.len()]) {
        let crowd = &crowd[..length];
        let mut left = crowd.to_vec();
        same(crowd, &Vec::from_iter((0..length).map(|_| left.remove(random.below(left.len())))));
        for at in [0, random.below(length), length / 2, length - 1] {
            for field in 1..4 {
                let mut other = crowd.to_vec();
                other[at][field] += 1.0;
                differ(crowd, &other, || {
                    let why = format!("The `{}` of particle {} changed.", FIELDS[field], at + 1);
                    Some(Mistake::new("a particle went unnoticed", why))
                });
                other[at][field] = crowd[at][field].next_up();
                if field < 3 {
                    differ(crowd, &other, || None);
                }
            }
        }
    }
}

fn with(mut particle: Fields, field: usize, value: f32) -> Fields {
    particle[field] = value;
    particle
}

fn yours(particles: &[Fields]) -> String {
    let particle = |&[id, x, y, life]: &Fields| Particle { id: id as u64, x, y, life: life as u16 };
    summary(&Vec::from_iter(particles.iter().map(particle)))
}

fn same(one: &[Fields], other: &[Fields]) {
    let case = begin(one, other, "the same summary");
    let texts = [yours(one), yours(other)];
    if texts[0] == texts[1] {
        return;
    }
    let mistake = || match (0..20).all(|_| yours(one) == texts[0]) && one != other {
        true => Mistake::new(
            "the summary depends on the order",
            "These are the same particles, as two storages might hold them.\nSort them first, by \
             something that no two of them share.",
        ),
        false => Mistake::new(
            "the summary changes from call to call",
            "The very same input gave two texts, so no snapshot could ever match.\nAddresses, \
             clocks and the order of a `HashMap` all do this.",
        ),
    };
    // The first lines may well agree, so each is shown from the line where they part.
    let agreed = texts[0].lines().zip(texts[1].lines()).take_while(|(a, b)| a == b).count();
    case.row("yours, one", excerpt(&texts[0], agreed))
        .row("yours, other", excerpt(&texts[1], agreed))
        .fail_then(&|| Some(mistake()), &Vec::new);
}

fn differ(one: &[Fields], other: &[Fields], mistake: impl Fn() -> Option<Mistake>) {
    let case = begin(one, other, "two different summaries");
    let text = yours(one);
    if text == yours(other) {
        case.row("yours, both", excerpt(&text, 0)).fail_then(&mistake, &Vec::new);
    }
}

fn begin(one: &[Fields], other: &[Fields], expected: &str) -> Case {
    let differs_at = one.iter().zip(other).position(|(a, b)| a != b).unwrap_or(0);
    let label = |[id, x, y, life]: &Fields| format!("id {id} x {x} y {y} life {life}");
    let row = |particles: &[Fields]| match particles {
        [] => Row::text("no particles"),
        _ => Row::slots(particles.iter().map(label)).keep(differs_at),
    };
    let case = Case::new("summary").row("one", row(one)).row("other", row(other));
    case.row("expected", Row::text(expected)).begin()
}

fn excerpt(text: &str, skipped_lines: usize) -> Row {
    let rest = String::from_iter(text.split_inclusive('\n').skip(skipped_lines));
    let shown = String::from_iter(rest.chars().take(50));
    let dots = |is_cut| if is_cut { "…" } else { "" };
    Row::text(format!("{}{shown:?}{}", dots(skipped_lines > 0), dots(shown != rest)))
}
