use exercise::Kind::{self, Exploding, Fading, Flower, Fragment};
use exercise::{Fate, Particle, advance};
use harness::{Expected, Fields, Subject, cases, each};

const DT: f32 = 1.0 / 60.0;

fn fields([x, y, vx, vy]: [f32; 4], life: u16, kind: Kind) -> Fields {
    let numbers = Fields::numbers(&[("x", x), ("y", y), ("vx", vx), ("vy", vy)]);
    numbers.count("life", life.into()).value("kind", &kind)
}

pub fn check(seed: u64) {
    let lives = [0, 1, 2, 3, 100, 255, 256, 257, 32_768, u16::MAX];
    let kinds = [Fading, Exploding, Flower, Fragment];
    let motions = [&[[400.0, 600.0, 60.0, -300.0, 120.0]; 12][..], &cases::numbers(seed)].concat();
    let all = (0..2 * motions.len())
        .map(|n| (motions[n % motions.len()], lives[n / 4 % 10], kinds[n % 4]));
    each(&Vec::from_iter(all), |&([x, y, vx, vy, gravity], life, kind)| {
        let (still, flown) = ([x, y, vx, vy], [x + vx * DT, y + vy * DT, vx, vy + gravity * DT]);
        let result = |motion, life, leaves: bool| {
            Expected::same().fields(fields(motion, life, kind)).returning(&match kind {
                _ if !leaves => Fate::Lives,
                Exploding | Fragment => Fate::Bursts(Fading),
                Flower => Fate::Bursts(Fragment),
                Fading => Fate::Fades,
            })
        };
        let aged = life.saturating_sub(1);
        let advice = "Test the life first. Only a particle that lives moves.";
        let expected = result(if life == 0 { still } else { flown }, aged, life == 0).mistake(
            "it moved before its life was tested",
            advice,
            result(flown, aged, life == 0),
        );
        let particle = Particle { x, y, vx, vy, life, kind };
        Subject::new(particle, |p, s| s.fields = fields([p.x, p.y, p.vx, p.vy], p.life, p.kind))
            .call(&format!("advance(gravity {gravity})"), expected, |p| advance(p, gravity));
    });
}
