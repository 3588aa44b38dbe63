//! What the pages measure.

use serde::{Deserialize, Serialize};
use sparklist_bench::peers::ONE_THREAD;
use sparklist_bench::{Job, Workload, logons, lru, targets};
use sparklist_sim::Scene;
use sparklist_sim::scene::BUILT_IN;

/// How many are logged on.
pub const USERS: usize = 1_000;
pub const CACHE_ENTRIES: [usize; 5] = [10, 100, 1_000, 10_000, 100_000];
/// The two that are slowest to warm up come first, so that they do it side by side.
pub const CHURN: [&str; 12] = [
    "list",
    "c-list",
    "std-list",
    "node-pool",
    "arena",
    "pool",
    "c-pool",
    "slotmap",
    "hecs",
    "columns",
    ONE_THREAD,
    "c-columns",
];
/// Each would take another minute to warm up at the largest size.
const LEFT_OUT_WHEN_LARGEST: [&str; 2] = ["std-list", "node-pool"];
pub const COLD: [&str; 2] = ["list", "pool"];

/// How large the measurements are.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Scale {
    /// The sizes of churn's table, ascending.
    pub sizes: [usize; 4],
    /// Another size, for its chart.
    pub between: usize,
    /// How many times its own size a large scene is.
    pub scene_factor: usize,
}

impl Scale {
    pub const FULL: Self = Self { sizes: targets::SIZES, between: 30_000, scene_factor: 100 };
    pub const QUICK: Self =
        Self { sizes: [1_000, 3_000, 10_000, 30_000], between: 5_000, scene_factor: 3 };

    pub fn largest(&self) -> usize {
        self.sizes[3]
    }

    /// The size at which a list is too large for the core's own caches, and fits the shared one.
    pub fn middle(&self) -> usize {
        self.sizes[2]
    }

    pub fn jobs(&self) -> anyhow::Result<Vec<Job>> {
        let heat = |job: Job, names: &[&str]| Vec::from_iter(names.iter().map(|name| job.on(name)));
        let ours: Vec<_> = sparklist_storage::ALL.iter().map(|storage| storage.name).collect();

        let mut jobs = self.sizes.map(|size| heat(churn("", size), &CHURN)).concat();
        jobs.retain(|job| {
            job.size < self.largest() || !LEFT_OUT_WHEN_LARGEST.contains(&&*job.storage)
        });
        jobs.extend(heat(churn("", self.between), &ours));
        jobs.extend(heat(self.cold(""), &COLD));
        jobs.extend(heat(self.finale(""), &ours));
        jobs.extend(logons::jobs(&logons::CONTENDERS, USERS, &logons::RECORD_BYTES));
        jobs.extend(CACHE_ENTRIES.map(|size| heat(cache("", size), &lru::CONTENDERS)).concat());
        for name in scene_names() {
            jobs.extend(self.scene(name)?);
        }
        Ok(jobs)
    }

    pub fn cold(&self, name: &str) -> Job {
        Job { is_cold: true, ..churn(name, self.middle()) }
    }

    pub fn finale(&self, name: &str) -> Job {
        Job::new(Workload::Finale, name, self.largest())
    }

    /// A scene on the list at its own size, and large on columns with every thread and with one.
    pub fn scene(&self, name: &str) -> anyhow::Result<[Job; 3]> {
        let own = Scene::built_in(name)?.population().round() as usize;
        let large = own * self.scene_factor;
        Ok([("list", own), ("columns", large), (ONE_THREAD, large)].map(|(storage, size)| Job {
            scene: Some(name.to_owned()),
            ..Job::new(Workload::Scene, storage, size)
        }))
    }
}

pub fn churn(name: &str, size: usize) -> Job {
    Job::new(Workload::Churn, name, size)
}

pub fn cache(name: &str, entries: usize) -> Job {
    Job::new(Workload::Lru, name, entries)
}

pub fn table(name: &str, access: logons::Access, bytes: usize) -> Job {
    Job {
        access: Some(access),
        record_bytes: Some(bytes),
        ..Job::new(Workload::Logons, name, USERS)
    }
}

/// Every scene but churn, which has tables of its own.
pub fn scene_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|scene| scene.name).filter(|&name| name != "churn")
}
