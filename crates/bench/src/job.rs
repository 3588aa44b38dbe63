//! One contender, on one workload, at one size.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sparklist_sim::{Scene, Show};

use crate::format::{bytes, grouped};
use crate::logons::{self, Access};
use crate::{Sample, churn, finale, frames, peers};

/// What is asked of a storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Workload {
    /// A steady stream of births and deaths
    Churn,
    /// Nearly empty, then a second of bursts, then nearly empty again
    Finale,
    /// Users log on and off, and their order must be kept
    Logons,
    /// A built-in scene's frames, for the report.
    Scene,
}

impl Workload {
    /// The word for it on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Churn => "churn",
            Self::Finale => "finale",
            Self::Logons => "logons",
            Self::Scene => "scene",
        }
    }

    /// Those that run unless others are asked for.
    pub fn contenders(self) -> Vec<&'static str> {
        match self {
            Self::Logons => logons::CONTENDERS.to_vec(),
            _ => peers::storages().map(|storage| storage.name).collect(),
        }
    }
}

/// Something to measure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// What is asked of it.
    pub workload: Workload,
    /// The contender's name.
    pub storage: String,
    /// How many particles or users to aim for.
    pub size: usize,
    /// On logons, how the place of a change is found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub access: Option<Access>,
    /// On logons, the size of a user's record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record_bytes: Option<usize>,
    /// The built-in scene, when it isn't churn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<String>,
}

impl Job {
    /// A job with nothing more to say about it.
    pub fn new(workload: Workload, storage: &str, size: usize) -> Self {
        let storage = storage.to_owned();
        Self { workload, storage, size, access: None, record_bytes: None, scene: None }
    }

    /// Whether the two differ only in their contender, and so belong in one heat.
    pub fn races(&self, other: &Self) -> bool {
        *other == Self { storage: other.storage.clone(), ..self.clone() }
    }

    /// Names its heat, as in `churn, 1,000 particles`.
    pub fn heat(&self) -> String {
        let (name, size) = (self.scene.as_deref().unwrap_or(self.workload.name()), self.size);
        let size = grouped(size as f64);
        match self.access.zip(self.record_bytes) {
            Some((access, record)) => {
                format!("{name} by {}, {size} records of {}", access.name(), bytes(record as f64))
            }
            None => format!("{name}, {size} particles"),
        }
    }

    /// Makes one run, in this process.
    pub fn measure(&self) -> anyhow::Result<Sample> {
        match self.workload {
            Workload::Churn => Ok(churn::measure(self.show(self.size)?, self.size)),
            Workload::Finale => finale::measure(|| self.show(finale::QUIET_PARTICLES), self.size),
            Workload::Logons => logons::measure(self),
            Workload::Scene => Ok(frames::measure_scene(self.show(self.size)?)),
        }
    }

    fn show(&self, particles: usize) -> anyhow::Result<Show> {
        let storage = peers::storages().find(|storage| storage.name == self.storage);
        let storage = storage.with_context(|| format!("there is no storage {:?}", self.storage))?;
        let scene = Scene::built_in(self.scene.as_deref().unwrap_or("churn"))?;
        Ok(Show::new(scene.scaled_to(particles)?, 0, (storage.new)()))
    }
}
