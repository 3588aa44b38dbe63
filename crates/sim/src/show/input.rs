//! What each [`Event`] does to a show.

use super::Show;
use crate::scene::{MASSES, MAX_DISTANCE};
use crate::{BalloonShape, Change, Event, well};

impl Show {
    /// Applies an event. One that means nothing in this scene, or is out of range, is ignored.
    pub fn send(&mut self, event: Event) {
        let scene = &mut self.scene;
        match event {
            Event::Press(point) | Event::Drag(point) | Event::ToggleWell(point)
                if !point.iter().all(|part| part.abs() <= MAX_DISTANCE) => {}
            Event::Press(point) => {
                self.schedule.presses.push(point);
                self.schedule.held = Some(point);
                self.schedule.taken_over = true;
            }
            Event::Drag(point) => self.schedule.held = self.schedule.held.and(Some(point)),
            Event::Release => self.schedule.held = None,
            Event::ToggleWell(point) => well::toggle(&mut self.wells, point),
            Event::Particles(change) => {
                let wanted = scene.population() * f64::from(change.factor());
                if wanted >= 1.0
                    && let Ok(scaled) = scene.clone().scaled_by(change.factor().into())
                    && (change == Change::Less || scaled.check_drawing().is_ok())
                {
                    *scene = scaled;
                }
            }
            Event::NextStyle => scene.next_style(&self.original),
            Event::Wind(axis, change) => scene.air.change_wind(axis, change),
            Event::LessResistance => scene.air.resistance /= 2.0,
            Event::NormalResistance => scene.air.resistance = self.original.air.resistance,
            Event::ToggleBalloonShape => self.toggle_nearest_balloon(),
            Event::RecentreBalloons => self.recentre_balloons(),
            Event::SparkMass(change) => change_mass(&mut scene.spark_mass, change),
            Event::BalloonMass(index, change) => {
                if let Some(balloon) = scene.balloons.get_mut(index) {
                    change_mass(&mut balloon.mass, change);
                }
            }
            Event::SetProps(props) => {
                if let (Some(emitter), Ok(())) = (&mut scene.emitter, props.check()) {
                    emitter.props = props;
                }
            }
            Event::Reset => self.reset(),
        }
    }

    fn toggle_nearest_balloon(&mut self) {
        let balloons = self.scene.balloons[..self.balloons_on].iter_mut();
        if let Some(nearest) = balloons.max_by(|a, b| a.position[2].total_cmp(&b.position[2])) {
            nearest.shape = match nearest.shape {
                BalloonShape::Round => BalloonShape::Oval,
                BalloonShape::Oval => BalloonShape::Round,
            };
        }
    }

    fn recentre_balloons(&mut self) {
        for (balloon, original) in self.scene.balloons.iter_mut().zip(&self.original.balloons) {
            balloon.position[0] = self.scene.stage.centre()[0];
            balloon.velocity = original.velocity;
        }
        let all = self.scene.balloons.len();
        self.balloons_on = if self.balloons_on == all { all.min(1) } else { all };
    }

    fn reset(&mut self) {
        self.scene = self.original.clone();
        self.first_kept = self.schedule.launched();
        self.balloons_on = self.scene.balloons.len();
        self.wells.clear();
        self.schedule.taken_over = false;
        self.peak = 0;
    }
}

fn change_mass(mass: &mut f32, change: Change) {
    *mass = (*mass * change.factor()).clamp(MASSES.min, MASSES.max);
}
