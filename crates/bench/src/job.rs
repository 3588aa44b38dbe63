//! One contender, on one workload, at one size.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sparklist_sim::{Scene, Show};

use crate::finale::Finale;
use crate::format::{bytes, grouped};
use crate::logons::{self, Access, Logons};
use crate::lru::{self, Uses};
use crate::peers::{self, ONE_THREAD};
use crate::shows::RunningShow;
use crate::turn::{Request, Subject};

/// A turn on churn visits at least about this many particles.
const VISITS_PER_TURN: usize = 4_000_000;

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
    /// A cache forgets the entry that was used least recently
    Lru,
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
            Self::Lru => "lru",
            Self::Scene => "scene",
        }
    }

    /// What its size counts.
    pub fn things(self) -> &'static str {
        match self {
            Self::Logons => "users",
            Self::Lru => "entries",
            _ => "particles",
        }
    }

    /// Those that run unless others are asked for.
    pub fn contenders(self) -> Vec<&'static str> {
        match self {
            Self::Logons => logons::CONTENDERS.to_vec(),
            Self::Lru => lru::CONTENDERS.to_vec(),
            _ => {
                let ours = sparklist_storage::ALL.iter().map(|storage| storage.name);
                ours.chain([ONE_THREAD]).chain(peers::ALL.iter().map(|peer| peer.name)).collect()
            }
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
    /// How many particles, users or entries to aim for.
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
    /// On churn, whether the caches are emptied before each step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cold: bool,
}

impl Job {
    /// A job with nothing more to say about it.
    pub fn new(workload: Workload, storage: &str, size: usize) -> Self {
        let storage = storage.to_owned();
        Self {
            workload,
            storage,
            size,
            access: None,
            record_bytes: None,
            scene: None,
            is_cold: false,
        }
    }

    /// The same for another contender.
    pub fn on(&self, storage: &str) -> Self {
        Self { storage: storage.to_owned(), ..self.clone() }
    }

    /// Whether the two differ only in their contender, and so belong in one heat.
    pub fn races(&self, other: &Self) -> bool {
        *other == self.on(&other.storage)
    }

    /// Names its heat, as in `churn, 1,000 particles`.
    pub fn heat(&self) -> String {
        let (name, size) = (self.scene.as_deref().unwrap_or(self.workload.name()), self.size);
        let size = grouped(size as f64);
        match self.access.zip(self.record_bytes) {
            Some((access, record)) => {
                format!("{name} by {}, {size} records of {}", access.name(), bytes(record as f64))
            }
            None if self.is_cold => format!("{name} with emptied caches, {size} particles"),
            None => format!("{name}, {size} {}", self.workload.things()),
        }
    }

    /// The turns of one round.
    pub(crate) fn turns(&self) -> Vec<Request> {
        let steps = |timed: usize, limit_seconds| Request {
            is_drawn: false,
            untimed: (timed / 10).max(4),
            timed,
            limit_seconds,
        };
        // A trail takes some frames to reach its full length.
        let frames = Request { is_drawn: true, untimed: 20, timed: 40, limit_seconds: 0.05 };
        match self.workload {
            Workload::Churn if self.is_cold => vec![steps(2, 1.0); 2],
            Workload::Churn => {
                let steps = steps((VISITS_PER_TURN / self.size).clamp(15, 4_000), 0.12);
                vec![steps, steps, steps, frames, frames]
            }
            Workload::Finale => vec![steps(1, 1.0)],
            Workload::Logons => vec![steps(160, 0.01); 3],
            Workload::Lru => vec![steps(1_000, 0.02); 3],
            Workload::Scene => vec![steps(10, 0.02), frames, frames],
        }
    }

    /// Whether one process can take part in any number of rounds.
    pub(crate) fn is_endless(&self) -> bool {
        !matches!(self.workload, Workload::Finale | Workload::Logons)
    }

    pub(crate) fn warm_up(&self) -> anyhow::Result<Box<dyn Subject>> {
        Ok(match self.workload {
            Workload::Churn | Workload::Scene => Box::new(RunningShow::warmed_up(self)?),
            Workload::Finale => Box::new(Finale::new(self)),
            Workload::Logons => Box::new(Logons::warmed_up(self)?),
            Workload::Lru => Box::new(Uses::warmed_up(self)?),
        })
    }

    pub(crate) fn show(&self, particles: usize) -> anyhow::Result<Show> {
        let name = if self.storage == ONE_THREAD { "columns" } else { &self.storage };
        let storage = peers::storages().find(|storage| storage.name == name);
        let storage = storage.with_context(|| format!("there is no storage {name:?}"))?;
        let scene = Scene::built_in(self.scene.as_deref().unwrap_or("churn"))?;
        Ok(Show::new(scene.scaled_to(particles)?, 0, (storage.new)()))
    }
}
