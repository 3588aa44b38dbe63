//! Decides what is launched before each pass.

use crate::launch::{Aim, Pad, due};
use crate::random::{Draws, Purpose};
use crate::scene::{Launcher, Timing};
use crate::{Motion, Props, STEPS_PER_SECOND, Scene, Storage};

#[derive(Clone, Default)]
pub(super) struct Schedule {
    /// The serial number of the next launch.
    serial: u64,
    /// The fraction of a launch that each launcher, and then the emitter, has yet to make.
    owed: Vec<f64>,
    /// Particles ordered through `emit` since the last step.
    pub orders: Vec<Props>,
    /// Where the button has gone down since the last step.
    pub presses: Vec<[f32; 2]>,
    /// Where the pointer is, while the button is down.
    pub held: Option<[f32; 2]>,
    /// Once someone has clicked, the emitter stops following its own path.
    pub taken_over: bool,
}

impl Schedule {
    pub(super) fn new(scene: &Scene) -> Self {
        Self { owed: vec![0.0; scene.launchers.len() + 1], ..Self::default() }
    }

    /// How many launches there have been.
    pub(super) fn launched(&self) -> u64 {
        self.serial
    }

    pub(super) fn launch(
        &mut self,
        scene: &Scene,
        seed: u64,
        steps: u64,
        motions: &[Motion],
        storage: &mut dyn Storage,
    ) {
        let pad = &mut Pad { scene, seed, motions, storage, serial: &mut self.serial, room: None };
        // A tap that ends before the step begins still counts as holding for that step.
        let pointer = self.held.or(self.presses.last().copied());

        for props in self.orders.drain(..) {
            pad.emit(&props);
        }
        if let Some(emitter) = &scene.emitter {
            let own_path = || (!self.taken_over).then(|| emitter.wandered_to(steps));
            if let Some(position) = pointer.or_else(own_path) {
                let per_step = f64::from(emitter.per_step) * scene.scale;
                let owed = &mut self.owed[scene.launchers.len()];
                let count = due(per_step, Timing::Steady, owed, || Draws::new(seed));
                repeat(count, |_| pad.emit(&Props { position, ..emitter.props }));
            }
        } else if let Some(launcher) = scene.launchers.first() {
            if launcher.launches_rockets(scene) {
                for &point in &self.presses {
                    pad.launch(launcher, Aim::Pointer(point));
                }
            } else if let Some(point) = pointer {
                repeat(launcher.held.into(), |_| pad.launch(launcher, Aim::Pointer(point)));
            }
        }
        self.presses.clear();

        for (index, (launcher, owed)) in scene.launchers.iter().zip(&mut self.owed).enumerate() {
            if steps == 0 {
                repeat(launcher.at_start.into(), |_| pad.launch(launcher, Aim::Free));
            }
            let per_step = launcher.rate * scene.scale / f64::from(STEPS_PER_SECOND);
            let dice = || Draws::of(seed, steps << 8 | index as u64, Purpose::Timing);
            repeat(due(per_step, launcher.timing, owed, dice), |_| salvo(pad, launcher));
        }
    }
}

/// Launches up to `count` times, and stops at the first one that the caps refuse.
fn repeat(count: u64, launch: impl FnMut(u64) -> bool) -> bool {
    (0..count).all(launch)
}

fn salvo(pad: &mut Pad, launcher: &Launcher) -> bool {
    match launcher.salvo {
        1 => pad.launch(launcher, Aim::Free),
        count => repeat(count.into(), |place| {
            pad.launch(launcher, Aim::InLine(place as f32 / (count - 1) as f32))
        }),
    }
}
