use exercise::{Particle, summary};
use harness::{Expected, Random, Row, Snapshot, Subject, each};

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
    let part = |text: &str| String::from_iter(text.chars().skip(start).take(50));
    [one, other].iter().for_each(|text| s.note(format!("{:?}", part(text))));
    if one == other && !difference.is_empty() {
        let seen = format!("The summaries are the same, although {difference}.");
        s.problem("two different shows get one summary", seen);
    } else if one != other && difference.is_empty() {
        let is_in_order = shows[0].iter().map(label).eq(shows[1].iter().map(label));
        let order = if is_in_order { "the same" } else { "another" };
        let seen = format!("The summaries differ, for the same particles in {order} order.");
        s.problem("one show gets two summaries", seen);
    }
}

fn pairs(seed: u64) -> Vec<([Show; 2], &'static str)> {
    let (a, b) = (particle(1, 40.0, 60.0, 5), particle(2, 70.0, 30.0, 8));
    let mut all = Vec::new();
    let mut add = |one: &[Particle], other: &[Particle], difference| {
        all.push(([one.to_vec(), other.to_vec()], difference))
    };
    add(&[], &[a], "one show has a particle more");
    add(&[a], &[a], "");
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
    let nearest = [40.0, 1e-9, 9e9].map(|v: f32| (v, v.next_up()));
    for (v, w) in [[(40.0, 41.0), (40.0, -40.0), (-1.0, -2.0)], nearest].concat() {
        add(&[Particle { x: v, ..a }], &[Particle { x: w, ..a }], "`x` differs");
        add(&[Particle { y: v, ..a }], &[Particle { y: w, ..a }], "`y` differs");
    }
    // With nothing between them, 1 and 11 read like 11 and 1: in one particle, or across two.
    let ones = |eleven| {
        [0, 4].map(|first| {
            let [id, x, y, life] = [0, 1, 2, 3].map(|at| if first + at == eleven { 11 } else { 1 });
            particle(if first == 0 { id } else { id * 1000 + 111 }, x as f32, y as f32, life as u16)
        })
    };
    for (one, other) in (0..8).flat_map(|one| (one + 1..8).map(move |other| (one, other))) {
        let (count, words) = (1 + other / 4, "the numbers differ: 11 and 1 are not 1 and 11");
        add(&ones(one)[..count], &ones(other)[..count], words);
    }
    add(&[a, b], &[b, a], "");
    add(&[a], &[a, a], "one show holds a particle twice");
    add(&[a, a], &[b, b], "the particles differ");
    let traded = |mix: fn(Particle, Particle) -> Particle| [mix(a, b), mix(b, a)];
    add(&[a, b], &traded(|p, q| Particle { x: q.x, ..p }), "the two have traded their `x`");
    add(&[a, b], &traded(|p, q| Particle { y: q.y, ..p }), "the two have traded their `y`");
    add(
        &[a, b],
        &traded(|p, q| Particle { life: q.life, ..p }),
        "the two have traded their `life`",
    );
    // A sum of these depends on which two are added first.
    let three = [particle(1, 0.1, 0.1, 5), particle(2, 0.3, 0.3, 5), particle(3, 600.1, 600.1, 5)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        add(&three, &order.map(|at| three[at]), "");
    }
    let mut random = Random::new(seed);
    for length in [4, 5, 9, 17, 65, 257, 1100] {
        let crowd = Vec::from_iter((1..=length).map(|id| {
            let [x, y] = [(); 2].map(|()| random.between(-800.0, 800.0));
            particle(id, x, y, random.below(90) as u16)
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
        let mut subject = Subject::new((shows.clone(), *difference, None), read);
        subject.call("summary", Expected::same().described(outcome), |(shows, _, texts)| {
            *texts = Some([summary(&shows[0]), summary(&shows[1])]);
        });
    });
}
