use exercise::{Columns, Particle};
use harness::{Expected, Fields, Subject, cases, each};

const DT: f32 = 1.0 / 60.0;

/// x, y, vx, vy, life and the rest.
type Row = [f32; 6];

/// A `rest` that can be neither copied nor made up.
struct Rest(f32);

fn fields(columns: [Vec<f32>; 6]) -> Fields {
    let named = ["x", "y", "vx", "vy", "life", "rest"].into_iter().zip(columns);
    named.fold(Fields::default(), |fields, (name, column)| fields.column(name, &column))
}

fn split(rows: &[Row]) -> [Vec<f32>; 6] {
    std::array::from_fn(|at| rows.iter().map(|row| row[at]).collect())
}

fn holding(rows: &[Row]) -> Expected {
    Expected::same().fields(fields(split(rows)))
}

fn columns(rows: &[Row]) -> Subject<Columns<Rest>> {
    let [x, y, vx, vy, life, rest] = split(rows);
    let life = life.iter().map(|&life| life as u16).collect();
    Subject::new(
        Columns { x, y, vx, vy, life, rest: rest.into_iter().map(Rest).collect() },
        |c, s| {
            let life = c.life.iter().map(|&life| life.into()).collect();
            let rest = c.rest.iter().map(|rest| rest.0).collect();
            s.fields = fields([c.x.clone(), c.y.clone(), c.vx.clone(), c.vy.clone(), life, rest]);
        },
    )
}

pub fn check(seed: u64) {
    // No two fields of the first few particles are alike. The later ones are anywhere.
    let plain = |n: f32| [100.0 + n, 200.0 + n, 60.0 + 6.0 * n, -300.0 + 6.0 * n];
    let (others, mut all) = (cases::numbers(seed), Vec::new());
    for (at, n) in (1..300u16).map(f32::from).enumerate() {
        let [x, y, vx, vy] = if at < 5 {
            plain(n - 1.0)
        } else {
            others[others.len() - 1 - (at - 5) % others.len()]
        };
        all.push([x, y, vx, vy, n, n + 50.0]);
    }
    let tables = Vec::from_iter(cases::lengths(seed).iter().filter_map(|&count| all.get(..count)));
    each(&tables, |&rows| {
        let new =
            Particle { x: -190.0, y: 290.0, vx: 600.0, vy: -900.0, life: 999, rest: Rest(99.0) };
        let expected = holding(&[rows, &[[-190.0, 290.0, 600.0, -900.0, 999.0, 99.0]]].concat());
        columns(rows).call("push(new)", expected, |columns| columns.push(new));
    });
    each(&tables, |&rows| {
        for at in cases::indices(rows.len(), seed) {
            let mut after = rows.to_vec();
            let gone = after.swap_remove(at);
            let expected = holding(&after)
                .returning(&gone)
                .when(at + 1 < rows.len(), "before the last index")
                .when(at + 2 < rows.len(), "when two or more particles follow");
            columns(rows).call(&format!("swap_remove({at})"), expected, |columns| {
                let p = columns.swap_remove(at);
                [p.x, p.y, p.vx, p.vy, p.life.into(), p.rest.0]
            });
        }
    });
    each(&tables, |&rows| {
        let pulls = [[0.0, 0.0], [0.0, 120.0], [60.0, 120.0], [-90.0, -30.0], [30.0, 0.0]];
        for ([ax, ay], drag) in pulls.into_iter().zip([1.0, 1.0, 0.5, 1.25, 0.0]) {
            let advanced = |rule: &dyn Fn(f32, f32, f32) -> (f32, f32)| {
                holding(&Vec::from_iter(rows.iter().map(|&[x, y, vx, vy, life, rest]| {
                    let ((x, vx), (y, vy)) = (rule(x, vx, ax), rule(y, vy, ay));
                    [x, y, vx, vy, life - 1.0, rest]
                })))
            };
            let late = advanced(&|r, v, a| (r + (v + a * DT) * drag * DT, (v + a * DT) * drag));
            let early = advanced(&|r, v, a| (r + v * DT, v * drag + a * DT));
            let move_first = "Move first, at the old velocity.";
            let add_first = "Add `a * DT` first, and then multiply.";
            let expected = advanced(&|r, v, a| (r + v * DT, (v + a * DT) * drag))
                .allocations(0)
                .when(drag != 1.0, "when `drag` is not 1")
                .mistake("the velocity changed before the position", move_first, late)
                .mistake("drag came before acceleration", add_first, early);
            let operation = format!("advance({ax}, {ay}, {drag})");
            columns(rows).call(&operation, expected, |it| it.advance(ax, ay, drag));
        }
    });
}
