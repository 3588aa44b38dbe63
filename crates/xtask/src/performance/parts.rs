//! What the report measures, in parts that can be measured again one at a time.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sparklist_bench::{Job, Row, Runner, Workload, logons, peers, targets};
use sparklist_sim::Scene;
use sparklist_sim::scene::BUILT_IN;

use super::commands::{self, Timed};
use super::machine::Machine;

/// The runs of whatever is slow, and has no target that depends on it.
const FEWER_RUNS: usize = 3;
/// How many are logged on.
pub const USERS: usize = 1_000;
/// What the chart of churn shows: our storages, and the control.
pub const CHARTED: [&str; 6] = ["list", "node-pool", "slotmap", "arena", "pool", "columns"];

/// How large the measurements are.
pub struct Scale {
    /// The sizes of churn's table, ascending.
    pub sizes: [usize; 4],
    /// More sizes, for its chart.
    pub between: [usize; 4],
    /// How many times its own size a large scene is.
    pub scene_factor: usize,
}

impl Scale {
    pub const FULL: Self =
        Self { sizes: targets::SIZES, between: [300, 3_000, 30_000, 300_000], scene_factor: 100 };
    pub const QUICK: Self = Self {
        sizes: [1_000, 3_000, 10_000, 30_000],
        between: [300, 2_000, 5_000, 20_000],
        scene_factor: 3,
    };

    pub fn largest(&self) -> usize {
        self.sizes[3]
    }

    /// A scene on the list at its own size, and large on the list and on columns.
    pub fn scene_jobs(&self, name: &str) -> anyhow::Result<[Job; 3]> {
        let own = Scene::built_in(name)?.population().round() as usize;
        let large = own * self.scene_factor;
        Ok([("list", own), ("list", large), ("columns", large)].map(|(storage, size)| Job {
            scene: Some(name.to_owned()),
            ..Job::new(Workload::Scene, storage, size)
        }))
    }
}

/// Every scene but churn, which has tables of its own.
pub fn scene_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|scene| scene.name).filter(|&name| name != "churn")
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Part {
    /// Churn, below the largest size
    Churn,
    /// Churn at the largest size, on the arrays
    Arrays,
    /// Churn at the largest size, on the lists; this takes longer than all the rest
    Lists,
    /// The finale
    Finale,
    /// Logons
    Logons,
    /// The frames of every scene
    Scenes,
    /// Record, dump, compare and start-up
    Commands,
}

/// What is kept of a part.
#[derive(Serialize, Deserialize)]
pub struct Measured {
    pub machine: Machine,
    pub rows: Vec<Row>,
    pub commands: Vec<Timed>,
}

impl Part {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn file(self, folder: &Path) -> PathBuf {
        folder.join(self.name() + ".json")
    }

    pub fn measure(self, sparklist: &Path, scale: &Scale, runs: usize) -> anyhow::Result<Measured> {
        let (mut rows, mut commands) = (Vec::new(), Vec::new());
        let mut runner = Runner::new(sparklist.to_owned());
        let mut run = |jobs: &[Job], runs| {
            runner.run(jobs, runs, |heat| {
                rows.extend(heat);
                Ok(())
            })
        };
        let (largest, fewer) = (&[scale.largest()], runs.min(FEWER_RUNS));
        let mut in_rust = Workload::Churn.contenders();
        // The binary that is measured has it, whether or not this one does.
        if !in_rust.contains(&"hecs") {
            in_rust.push("hecs");
        }
        match self {
            Self::Churn => {
                let all = [&in_rust[..], &peers::IN_C].concat();
                run(&grid(Workload::Churn, &all, &scale.sizes[..3]), runs)?;
                run(&grid(Workload::Churn, &CHARTED, &scale.between), fewer)?;
            }
            Self::Arrays => {
                let arrays = ["pool", "c-pool", "columns", "c-columns", "slotmap", "hecs"];
                run(&grid(Workload::Churn, &arrays, largest), runs)?;
            }
            Self::Lists => {
                run(&grid(Workload::Churn, &["list", "c-list", "arena"], largest), runs)?
            }
            Self::Finale => run(&grid(Workload::Finale, &in_rust, largest), fewer)?,
            Self::Logons => {
                run(&logons::jobs(&logons::CONTENDERS, USERS, &logons::RECORD_BYTES), runs)?;
            }
            Self::Scenes => {
                let jobs = scene_names().map(|name| scale.scene_jobs(name));
                run(&jobs.collect::<anyhow::Result<Vec<_>>>()?.concat(), fewer)?;
            }
            Self::Commands => commands = commands::time(sparklist, scale.largest(), fewer)?,
        }
        Ok(Measured { machine: Machine::this(), rows, commands })
    }
}

fn grid(workload: Workload, names: &[&str], sizes: &[usize]) -> Vec<Job> {
    let heat = |&size| names.iter().map(move |name| Job::new(workload, name, size));
    sizes.iter().flat_map(heat).collect()
}
