//! Collects a job's turns as they come.

use crate::stats::{TwoSpeeds, median};
use crate::turn::Turn;
use crate::{Figures, Job, Round, Row};

#[derive(Default)]
pub(crate) struct Record {
    /// How many have been started.
    pub processes: usize,
    pub counted: Figures,
    rounds: Vec<Round>,
    /// The mean number alive in each round.
    particles: Vec<f64>,
    /// The cost in each turn of steps.
    turn_costs: Vec<f64>,
    /// The steps of each process's first round, which starts at the same step of the same show.
    laps_ms: Vec<Vec<f64>>,
}

impl Record {
    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    pub fn add_round(&mut self, steps: &[Turn], frames: &[Turn]) {
        let cost = |turn: &Turn| turn.ns_per_event().unwrap_or(turn.ns_per_particle());
        self.turn_costs.extend(steps.iter().map(cost));
        let (steps, frames) = (Turn::total(steps), Turn::total(frames));
        let visits = (steps.visits + frames.visits) as f64;
        self.particles.push(visits / (steps.steps + frames.steps) as f64);
        self.rounds.push(Round {
            step_ns_per_particle: steps.ns_per_particle(),
            ns_per_event: steps.ns_per_event(),
            frame_ms: if frames.steps > 0 { frames.mean_ms() } else { steps.mean_ms() },
            worst_step_ms: steps.laps_ms.iter().copied().reduce(f64::max),
        });
        if self.laps_ms.len() < self.processes {
            self.laps_ms.push(steps.laps_ms);
        }
    }

    pub fn row(&self, job: &Job) -> Row {
        let particles = median(self.particles.clone()).unwrap_or_default();
        let laps = self.laps_ms.iter().map(Vec::len).min().unwrap_or(0);
        let lap = |index: usize| median(self.laps_ms.iter().map(|laps| laps[index]));
        Row {
            processes: self.processes,
            worst_step_ms: (0..laps).filter_map(lap).reduce(f64::max),
            two_speeds: TwoSpeeds::of(&self.turn_costs),
            ..Row::of(
                job.clone(),
                self.rounds.clone(),
                Figures { particles, ..self.counted.clone() },
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Workload;

    #[test]
    fn a_row_keeps_a_step_that_is_always_slow_and_drops_an_interrupted_one() {
        let mut record = Record::default();
        for laps_ms in [[1.0, 7.0, 1.0], [90.0, 8.0, 1.0], [1.0, 9.0, 80.0]] {
            let seconds = laps_ms.iter().sum::<f64>() / 1e3;
            let turn =
                Turn { steps: 3, seconds, visits: 3_000, events: 0, laps_ms: laps_ms.into() };
            record.processes += 1;
            record.add_round(&[turn], &[]);
        }
        let row = record.row(&Job::new(Workload::Finale, "pool", 1_000));
        assert_eq!((row.worst_step_ms, row.figures.particles), (Some(8.0), 1_000.0));
        let steps = [row.step_ns_min, row.figures.step_ns_per_particle, row.step_ns_max];
        assert_eq!(steps.map(f64::round), [3_000.0, 30_000.0, 33_000.0]);
    }
}
