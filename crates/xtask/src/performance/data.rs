//! The kept measurements, and ways to look one up.

use std::path::Path;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use sparklist_bench::logons::Access;
use sparklist_bench::{Job, Row, Workload};

use super::commands::Timed;
use super::machine::Machine;
use super::parts::{Measured, Part, Scale, USERS};

pub struct Data {
    pub scale: Scale,
    pub machine: Machine,
    pub rows: Vec<Row>,
    pub commands: Vec<Timed>,
}

impl Data {
    pub fn load(folder: &Path, scale: Scale) -> anyhow::Result<Self> {
        let (mut machines, mut rows, mut commands) = (Vec::new(), Vec::new(), Vec::new());
        for part in Part::value_variants() {
            let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(part.file(folder))?)?);
            let measured: Measured =
                read().with_context(|| format!("`{}` has yet to be measured", part.name()))?;
            machines.push(measured.machine);
            rows.extend(measured.rows);
            commands.extend(measured.commands);
        }
        machines.dedup();
        ensure!(machines.len() == 1, "the machine or a compiler has changed; measure every part");
        Ok(Self { scale, machine: machines.remove(0), rows, commands })
    }

    pub fn row(&self, job: &Job) -> anyhow::Result<&Row> {
        let found = self.rows.iter().find(|row| row.job == *job);
        found.with_context(|| format!("{} on {} has yet to be measured", job.storage, job.heat()))
    }

    pub fn of(&self, workload: Workload) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.job.workload == workload)
    }

    pub fn churn(&self, name: &str, size: usize) -> anyhow::Result<&Row> {
        self.row(&Job::new(Workload::Churn, name, size))
    }

    /// Nanoseconds per particle on churn.
    pub fn step(&self, name: &str, size: usize) -> anyhow::Result<f64> {
        Ok(self.churn(name, size)?.figures.step_ns_per_particle)
    }

    /// The contenders on churn, in the order in which they ran.
    pub fn contenders(&self) -> impl Iterator<Item = &str> {
        let smallest = self.of(Workload::Churn).filter(|row| row.job.size == self.scale.sizes[0]);
        smallest.map(|row| row.job.storage.as_str())
    }

    /// The rows of churn at its largest size.
    pub fn largest(&self) -> impl Iterator<Item = &Row> {
        self.contenders().filter_map(|name| self.churn(name, self.scale.largest()).ok())
    }

    pub fn finale(&self, name: &str) -> anyhow::Result<&Row> {
        self.row(&Job::new(Workload::Finale, name, self.scale.largest()))
    }

    pub fn logons(&self, name: &str, access: Access, bytes: usize) -> anyhow::Result<&Row> {
        let job = Job::new(Workload::Logons, name, USERS);
        self.row(&Job { access: Some(access), record_bytes: Some(bytes), ..job })
    }

    /// Nanoseconds per logon or logoff.
    pub fn change(&self, name: &str, access: Access, bytes: usize) -> Option<f64> {
        self.logons(name, access, bytes).ok()?.figures.ns_per_event
    }
}
