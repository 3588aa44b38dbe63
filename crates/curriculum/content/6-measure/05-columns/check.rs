use exercise::{Columns, Particle};
use harness::memory::measure;
use harness::{Case, Mistake, Model, Random, Row, View};

const NAMES: [&str; 6] = ["x", "y", "vx", "vy", "life", "rest"];
const DT: f32 = 1.0 / 60.0;

/// The six columns, all as numbers.
type Table = [Vec<f32>; 6];

/// A `rest` that can be neither copied nor made up.
struct Rest(f32);

const NEW: [f32; 6] = [190.0, 290.0, 600.0, -900.0, 9.0, 99.0];

/// `count` particles, in which no two fields are alike.
fn table(count: usize) -> Table {
    let column = |(first, gap)| (0..count).map(|index| first + gap * index as f32).collect();
    [(100.0, 1.0), (200.0, 1.0), (60.0, 6.0), (-300.0, 6.0), (1.0, 1.0), (50.0, 1.0)].map(column)
}

fn view(table: &Table) -> View {
    if table.iter().all(Vec::is_empty) {
        return View::default().text("empty");
    }
    if table.iter().all(|column| column.len() == 1) {
        return View::default().numbers(&[0, 1, 2, 3, 4, 5].map(|at| (NAMES[at], table[at][0])));
    }
    NAMES.iter().zip(table).fold(View::default(), |view, (&name, column)| match &column[..] {
        [] => view.text(format!("no {name}")),
        _ => view.numbers(&Vec::from_iter(column.iter().map(|&value| (name, value)))),
    })
}

fn returning(table: &Table, fields: [f32; 6]) -> View {
    let fields = NAMES.iter().zip(fields).map(|(name, value)| format!("{name} {value}"));
    view(table).text(format!("returns {}", Vec::from_iter(fields).join(", ")))
}

fn run<R>(table: &Table, code: impl FnOnce(&mut Columns<Rest>) -> R) -> (Table, R) {
    let [x, y, vx, vy, life, rest] = table.clone();
    let life = life.into_iter().map(|life| life as u16).collect();
    let mut columns = Columns { x, y, vx, vy, life, rest: rest.into_iter().map(Rest).collect() };
    let returned = code(&mut columns);
    let Columns { x, y, vx, vy, life, rest } = columns;
    let life = life.into_iter().map(f32::from).collect();
    ([x, y, vx, vy, life, rest.iter().map(|rest| rest.0).collect()], returned)
}

pub fn check(seed: u64) {
    check_push();
    check_swap_remove();
    check_advance(seed);
    check_cost();
}

fn out_of_step(name: &str) -> String {
    format!(
        "`{name}` was not treated like the others, so its values now belong to the wrong \
         particles.\nDo the same to all six columns."
    )
}

fn check_push() {
    let pushed = |count: usize, forgotten: Option<usize>| {
        let mut table = table(count);
        (0..6).filter(|&at| Some(at) != forgotten).for_each(|at| table[at].push(NEW[at]));
        view(&table)
    };
    let mut model = Model::new(|&count| ("push".into(), view(&table(count))), |&n| pushed(n, None));
    for (at, name) in NAMES.iter().enumerate() {
        let rule = move |&count: &usize| pushed(count, Some(at));
        model = model.suspect("the columns are out of step", &out_of_step(name), rule);
    }
    let [x, y, vx, vy, life, rest] = NEW;
    let new = || Particle { x, y, vx, vy, life: life as u16, rest: Rest(rest) };
    model.check(&[0, 1, 2, 3, 40], |&count| view(&run(&table(count), |c| c.push(new())).0));
}

type Removal = fn(&mut Vec<f32>, usize) -> f32;

fn check_swap_remove() {
    let removed = |&(count, index): &(usize, usize), removals: [Removal; 6]| {
        let mut table = table(count);
        let fields = std::array::from_fn(|at| removals[at](&mut table[at], index));
        returning(&table, fields)
    };
    let mut model = Model::new(
        |&(count, index)| (format!("swap_remove({index})"), view(&table(count))),
        |input| removed(input, [Vec::swap_remove; 6]),
    )
    .suspect(
        "every later particle was moved",
        "That keeps the order, at the cost of a move for each of them in each column.\nFill the \
         gap with the last particle.",
        |input| removed(input, [Vec::remove; 6]),
    );
    for (at, name) in NAMES.iter().enumerate() {
        for odd in [Vec::remove, |column: &mut Vec<f32>, index| column[index]] {
            let mut removals: [Removal; 6] = [Vec::swap_remove; 6];
            removals[at] = odd;
            let rule = move |input: &_| removed(input, removals);
            model = model.suspect("the columns are out of step", &out_of_step(name), rule);
        }
    }
    let at_each = |count| (0..count).map(move |index| (count, index));
    let inputs = Vec::from_iter((1..=4).flat_map(at_each).chain([(40, 7)]));
    model.check(&inputs, |&(count, index)| {
        let (table, p) = run(&table(count), |columns| columns.swap_remove(index));
        returning(&table, [p.x, p.y, p.vx, p.vy, p.life.into(), p.rest.0])
    });
}

/// How many particles there are, and `ax`, `ay` and `drag`.
type Forces = (usize, [f32; 3]);

/// From position, velocity, acceleration and drag to the new position and velocity.
type Rule = fn(f32, f32, f32, f32) -> (f32, f32);

const RIGHT: Rule = |r, v, a, drag| (r + v * DT, (v + a * DT) * drag);

fn advanced(&(count, [ax, ay, drag]): &Forces, rule: Rule, ageing: f32) -> View {
    let mut table = table(count);
    for index in 0..count {
        for (axis, a) in [ax, ay].into_iter().enumerate() {
            let (r, v) = (table[axis][index], table[axis + 2][index]);
            (table[axis][index], table[axis + 2][index]) = rule(r, v, a, drag);
        }
        table[4][index] -= ageing;
    }
    view(&table)
}

fn check_advance(seed: u64) {
    let forces = [[0.0, 0.0, 1.0], [0.0, 120.0, 1.0], [60.0, 120.0, 1.0], [60.0, 120.0, 0.5]];
    let mut inputs = Vec::from_iter((0..=3).flat_map(|count| forces.map(|each| (count, each))));
    // Lengths on either side of the chunks that a hand-vectorised loop might use.
    let mut random = Random::new(seed);
    for count in [4, 5, 8, 9, 16, 17, 64, 131] {
        let [ax, ay] = [(); 2].map(|()| random.between(-200.0, 200.0).round());
        inputs.push((count, [ax, ay, 0.99]));
    }
    Model::<Forces>::new(
        |(count, [ax, ay, drag])| (format!("advance({ax}, {ay}, {drag})"), view(&table(*count))),
        |input| advanced(input, RIGHT, 1.0),
    )
    .suspect("nothing aged", "Each life drops by 1.", |input| advanced(input, RIGHT, 0.0))
    .suspect(
        "velocity was updated before position",
        "The particle moved at its new velocity.\nMove it first, at the old one.",
        |input| {
            advanced(
                input,
                |r, v, a, drag| (r + (v + a * DT) * drag * DT, (v + a * DT) * drag),
                1.0,
            )
        },
    )
    .suspect("drag was forgotten", "Multiply the new velocity by `drag`.", |input| {
        advanced(input, |r, v, a, _| RIGHT(r, v, a, 1.0), 1.0)
    })
    .suspect("drag came before acceleration", "Add `a * DT` first, and then multiply.", |input| {
        advanced(input, |r, v, a, drag| (r + v * DT, v * drag + a * DT), 1.0)
    })
    .suspect("the axes were mixed up", "`ax` changes `vx`, and `ay` changes `vy`.", |&(n, f)| {
        advanced(&(n, [f[0], f[0], f[2]]), RIGHT, 1.0)
    })
    .check(&inputs, |&(count, [ax, ay, drag])| {
        view(&run(&table(count), |columns| columns.advance(ax, ay, drag)).0)
    });
}

fn check_cost() {
    for count in [1, 1000] {
        let case = Case::new("advance").row("particles", Row::text(count));
        let case = case.row("expected", Row::text("allocations 0")).begin();
        let (_, ((), usage)) = run(&table(count), |c| measure(|| c.advance(0.0, 120.0, 0.5)));
        if usage.allocations > 0 {
            let why = "The numbers are right, but new memory was taken for them.\nChange each \
                       value where it is, with `iter_mut`.";
            case.row("yours", Row::text(format!("allocations {}", usage.allocations)))
                .fail(Mistake::new("the columns were copied", why));
        }
    }
}
