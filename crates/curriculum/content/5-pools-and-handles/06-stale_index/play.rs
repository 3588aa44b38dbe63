#[path = "../../shared/play_slots.rs"]
pub mod play_slots;

use exercise::Show;
use sparklist_play::Adapter;
use sparklist_sim::{Particle, Storage};

/// The followed particle is drawn large and white. When there is none, the next launch is followed.
pub fn storage() -> Box<dyn Storage> {
    Adapter::boxed(
        Show { particles: Vec::new(), followed: None },
        |show, rocket| {
            show.followed.get_or_insert(show.particles.len());
            show.particles.push(rocket);
        },
        |show, pass| {
            let mut newborns = Vec::new();
            for index in (0..show.particles.len()).rev() {
                if !play_slots::survives(pass, &mut show.particles[index], &mut newborns) {
                    show.remove(index);
                }
            }
            play_slots::deliver(pass, newborns, |spark| show.particles.push(spark));
        },
        |show, visit| {
            let sizes = [(20.0 / Particle::SIZE_UNIT) as u16; 2];
            for (index, &particle) in show.particles.iter().enumerate() {
                let marked = Particle { sizes, colours: [[255; 3]; 2], ..particle };
                visit(if show.followed == Some(index) { &marked } else { &particle });
            }
        },
    )
}
