use exercise::{Particle, summary};
use harness::{Expected, Random, Row, Snapshot, Subject, each, sequences};

type Show = Vec<Particle>;

fn particle(id: u64, x: f32, y: f32, life: u16) -> Particle {
    Particle { id, x, y, life }
}

/// Two shows, what tells them apart (nothing, if only their order does), and their summaries.
fn read((shows, difference, texts): &([Show; 2], &str, Option<[String; 2]>), s: &mut Snapshot) {
    let label = |p: &Particle| format!("id {} x {} y {} life {}", p.id, p.x, p.y, p.life);
    let Some([one, other]) = texts else {
        let rows = shows.each_ref().map(|show| match show.len() {
            0 => Row::text("no particles"),
            _ => Row::slots(show.iter().map(label)),
        });
        let at = rows[0].first_difference(&rows[1]).unwrap_or(0);
        return s.notes.extend(rows.map(|row| row.keep(at)));
    };
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let start = if one == other { 0 } else { same.saturating_sub(20) };
    s.notes.extend([one, other].map(|text| {
        Row::text(format!("{:?}", String::from_iter(text.chars().skip(start).take(50))))
    }));
    if one == other && !difference.is_empty() {
        s.problem(
            "two different shows get one summary",
            format!("The summaries are the same, although {difference}."),
        );
    } else if one != other && difference.is_empty() {
        let order = if format!("{:?}", shows[0]) == format!("{:?}", shows[1]) {
            "the same"
        } else {
            "another"
        };
        s.problem(
            "one show gets two summaries",
            format!("The summaries differ, for the same particles in {order} order."),
        );
    }
}

fn pairs(seed: u64) -> Vec<([Show; 2], &'static str)> {
    let (a, b) = (particle(1, 40.0, 60.0, 5), particle(2, 70.0, 30.0, 8));
    let mut all =
        vec![([vec![], vec![a]], "one show has a particle more"), ([vec![a], vec![a]], "")];
    let mut add = |one: &[Particle], other: &[Particle], difference| {
        all.push(([one.to_vec(), other.to_vec()], difference))
    };
    for id in [2, 257, 65_537, (1 << 32) + 1, (1 << 63) + 1] {
        add(&[a], &[Particle { id, ..a }], "the ids differ");
        add(&[a, Particle { id, ..a }], &[Particle { id, ..a }, a], "");
    }
    let [high, highest] = [u64::MAX - 1, u64::MAX].map(|id| Particle { id, ..a });
    add(&[high], &[highest], "the ids differ");
    add(&[high, highest], &[highest, high], "");
    for life in [6, 0, 261, 32_773] {
        add(&[a], &[Particle { life, ..a }], "the lives differ");
    }
    for (v, w) in [
        (40.0, 41.0),
        (40.0, -40.0),
        (-1.0, -2.0),
        (40.0, 40f32.next_up()),
        (1e-9, 1e-9f32.next_up()),
        (9e9, 9e9f32.next_up()),
    ] {
        add(&[Particle { x: v, ..a }], &[Particle { x: w, ..a }], "`x` differs");
        add(&[Particle { y: v, ..a }], &[Particle { y: w, ..a }], "`y` differs");
    }
    // With nothing between them, 1 and 11 read like 11 and 1: in one particle, or across two.
    let ones = |eleven| {
        Vec::from_iter([0, 4].map(|first| {
            let [id, x, y, life] = [0, 1, 2, 3].map(|at| if first + at == eleven { 11 } else { 1 });
            particle(if first == 0 { id } else { id * 1000 + 111 }, x as f32, y as f32, life as u16)
        }))
    };
    for (first, second) in
        (0..8).flat_map(|first| (first + 1..8).map(move |second| (first, second)))
    {
        let count = if second < 4 { 1 } else { 2 };
        add(
            &ones(first)[..count],
            &ones(second)[..count],
            "the numbers differ: 11 and 1 are not 1 and 11",
        );
    }
    add(&[a, b], &[b, a], "");
    add(&[a], &[a, a], "one show holds a particle twice");
    add(&[a, a], &[b, b], "the particles differ");
    add(
        &[a, b],
        &[Particle { x: b.x, ..a }, Particle { x: a.x, ..b }],
        "the two have traded their `x`",
    );
    add(
        &[a, b],
        &[Particle { y: b.y, ..a }, Particle { y: a.y, ..b }],
        "the two have traded their `y`",
    );
    add(
        &[a, b],
        &[Particle { life: b.life, ..a }, Particle { life: a.life, ..b }],
        "the two have traded their `life`",
    );
    // A sum of these depends on which two are added first.
    let three = [particle(1, 0.1, 0.1, 5), particle(2, 0.3, 0.3, 5), particle(3, 600.1, 600.1, 5)];
    for order in
        sequences(&[0, 1, 2], 3).iter().filter(|order| (0..3).all(|at| order.contains(&at)))
    {
        add(&three, &Vec::from_iter(order.iter().map(|&at| three[at])), "");
    }
    let mut random = Random::new(seed);
    for length in [4, 5, 9, 17, 65, 257, 1100] {
        let crowd = Vec::from_iter((1..=length).map(|id| {
            particle(
                id,
                random.between(-800.0, 800.0),
                random.between(-800.0, 800.0),
                random.below(90) as u16,
            )
        }));
        add(&crowd, &random.shuffled(&crowd), "");
        for at in [0, random.below(crowd.len()), crowd.len() - 1] {
            let mut other = crowd.clone();
            other[at].x = other[at].x.next_up();
            add(&crowd, &other, "one particle's `x` differs");
        }
    }
    all
}

pub fn check(seed: u64) {
    each(&pairs(seed), |(shows, difference)| {
        let outcome =
            if difference.is_empty() { "the same summary" } else { "two different summaries" };
        Subject::new((shows.clone(), *difference, None), read).call(
            "summary",
            Expected::same().described(outcome),
            |(shows, _, texts)| {
                *texts = Some([summary(&shows[0]), summary(&shows[1])]);
            },
        );
    });
}
