mod motion;

use exercise::Kind::{self, Exploding, Fading, Flower, Fragment};
use exercise::{Fate, Particle};
use harness::{Accident, Model, Random, View};
use motion::{CLIMBING, Motion};

#[derive(Clone, Copy)]
struct State {
    motion: Motion,
    life: u16,
    kind: Kind,
    gravity: f32,
}

impl State {
    fn view(self) -> View {
        self.motion.view().text(format!("{:?}, life {}", self.kind, self.life))
    }

    fn flown(self) -> Self {
        Self { motion: self.motion.moved().pulled(self.gravity), ..self }
    }

    fn aged(self) -> Self {
        Self { life: self.life.saturating_sub(1), ..self }
    }

    fn lives(self) -> View {
        self.view().returning(Fate::Lives)
    }

    fn leaves(self) -> View {
        self.view().returning(match self.kind {
            Exploding | Fragment => Fate::Bursts(Fading),
            Flower => Fate::Bursts(Fragment),
            Fading => Fate::Fades,
        })
    }

    /// The rule, with `change` as what happens to the living.
    fn advanced(self, change: fn(Self) -> Self) -> View {
        if self.life == 0 { self.leaves() } else { change(self).lives() }
    }

    fn rightly(self) -> View {
        self.advanced(|s| s.aged().flown())
    }
}

const EARLY: &str = "A life of 1 means one more step to fly, and one more frame to be seen in.\n\
                     Test the life that the particle came with, before you take 1 from it.";
const STAYS: &str = "Its life is 0, and yet its fate is `Lives`.\nA `;` after a `match` or an `if` \
                     throws its value away. `return` the fate.";

pub fn check(seed: u64) {
    let mut random = Random::new(seed);
    let mut cases = Vec::new();
    for life in [0, 1, 2, 3, 100, u16::MAX] {
        for kind in [Fading, Exploding, Flower, Fragment] {
            cases.push(match life {
                0..=2 => State { motion: CLIMBING, life, kind, gravity: 120.0 },
                _ => State { motion: Motion::random(&mut random), life, kind, gravity: 981.0 },
            });
        }
    }
    Model::<State>::new(|s| (format!("advance(gravity {})", s.gravity), s.view()), |s| s.rightly())
        .accident(
            Accident::Overflow,
            "the life went below 0",
            "A `u16` can't hold -1. Test the life first, and take 1 from it only if it is above 0.",
        )
        .suspect(
            "it moved before its life was tested",
            "A particle with no life left took one more step. A rocket would burst away from where \
             it was last seen.\nTest the life first. Only the living move.",
            |s| s.flown().advanced(State::aged),
        )
        .suspect(
            "it moved before its life was tested",
            "The particle aged and moved, and only then was its life tested.\nTest the life that \
             it came with. Only the living age and move.",
            |s| s.aged().flown().advanced(|s| s),
        )
        .suspect("it left a step early", EARLY, |s| s.aged().advanced(State::flown))
        .suspect(
            "it left a step early",
            EARLY,
            |s| if s.life == 1 { s.leaves() } else { s.rightly() },
        )
        .suspect("it left a step early", EARLY, |s| {
            if s.life == 1 { s.aged().flown().leaves() } else { s.rightly() }
        })
        .suspect("it never ages", "Its life is as it was, so it would fly for ever.", |s| {
            s.advanced(State::flown)
        })
        .suspect("nothing moved", "The particle aged, but it has to fly as well.", |s| {
            s.advanced(State::aged)
        })
        .suspect(
            "the velocity changed before the position",
            "Change the position first, and the velocity second. `fly` does that for you.",
            |s| s.advanced(|s| State { motion: s.motion.pulled(s.gravity).moved(), ..s.aged() }),
        )
        .suspect("it never leaves", STAYS, |s| s.aged().flown().lives())
        .suspect("it never leaves", STAYS, |s| if s.life == 0 { s.lives() } else { s.rightly() })
        .suspect("it never bursts", "Ask `bursts_into` whether this kind has children.", |s| {
            if s.life == 0 { s.view().returning(Fate::Fades) } else { s.rightly() }
        })
        .suspect("the flower lost a stage", "Ask `bursts_into` what kind the children are.", |s| {
            match (s.life, s.kind) {
                (0, Flower) => s.view().returning(Fate::Bursts(Fading)),
                _ => s.rightly(),
            }
        })
        .suspect(
            "it would burst for ever",
            "`Fate::Bursts` holds the kind of the children, and this is the parent's own.",
            |s| match (s.life, s.kind) {
                (1.., _) | (_, Fading) => s.rightly(),
                (_, kind) => s.view().returning(Fate::Bursts(kind)),
            },
        )
        .check(&cases, |&State { motion: Motion { x, y, vx, vy }, life, kind, gravity }| {
            let mut particle = Particle { x, y, vx, vy, life, kind };
            let fate = exercise::advance(&mut particle, gravity);
            let Particle { x, y, vx, vy, life, kind } = particle;
            State { motion: Motion { x, y, vx, vy }, life, kind, gravity }.view().returning(fate)
        });
}
