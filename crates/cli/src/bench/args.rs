//! From the command line to a list of jobs.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sparklist_bench::format::grouped;
use sparklist_bench::logons::{self, MAX_USERS, RECORD_BYTES};
use sparklist_bench::stats::FEWEST_ROUNDS;
use sparklist_bench::{Budget, Job, Workload, lru, peers, targets};
use sparklist_sim::MAX_PARTICLES;

use crate::show_args;

const WORKLOADS: [(Workload, &str); 4] = [
    (Workload::Churn, "A steady stream of births and deaths"),
    (Workload::Finale, "Nearly empty, then a second of bursts, then nearly empty again"),
    (Workload::Logons, "Users log on and off, and their order must be kept"),
    (Workload::Lru, "A cache forgets the entry that was used least recently"),
];
const DEFAULT_SECONDS: usize = 60;
const TARGETS_SECONDS: usize = 300;
const MOST_ROUNDS: usize = 1000;
/// With fewer, there are moments when nothing is alive to time.
const MIN_PARTICLES: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// What to ask of the storages [default: all four]
    #[arg(long, value_name = "W", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = workload())]
    workload: Vec<Workload>,
    /// Which contenders to run [default: all but those in C]
    #[arg(long, value_name = "A,B", value_delimiter = ',', long_help = storage_help())]
    storage: Vec<String>,
    /// How many particles, users or entries [default: 1000,10000,100000 on churn, 100000 on
    /// finale, 1000 on logons, 100,10000 on lru]
    #[arg(long, value_name = "N,M", value_delimiter = ',', allow_negative_numbers = true)]
    #[arg(value_parser = whole(MIN_PARTICLES, MAX_PARTICLES))]
    particles: Vec<usize>,
    /// The sizes of a record on logons: powers of two from 16 to 4096
    #[arg(long, value_name = "N,M", value_delimiter = ',', default_value = "16,256,4096")]
    #[arg(allow_negative_numbers = true, value_parser = record_size)]
    record_bytes: Vec<usize>,
    /// Make exactly this many rounds; an interval needs 6 [default: from 6, until the intervals
    /// are narrow or the time is up]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, MOST_ROUNDS))]
    runs: Option<usize>,
    /// The time to spend, unless the first 6 rounds take longer [default: 60, or 300 with --targets]
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "runs")]
    #[arg(value_parser = whole(1, 86_400))]
    seconds: Option<usize>,
    /// Draw the results in this file too
    #[arg(long, value_name = "FILE.svg", value_parser = svg_file)]
    pub chart: Option<PathBuf>,
    /// Print one JSON object per line, in place of tables
    #[arg(long)]
    pub json: bool,
    /// Check the project's targets against C, at up to a million particles; takes some minutes
    #[arg(long, conflicts_with_all = ["workload", "storage", "particles", "record_bytes", "json"])]
    pub targets: bool,
    /// Warm this job up here, and take turns when asked. This is how the command calls itself.
    #[arg(long, hide = true, exclusive = true, value_parser = |text: &str| serde_json::from_str::<Job>(text))]
    pub job: Option<Job>,
}

/// What is to be run.
pub struct Plan {
    pub jobs: Vec<Job>,
    pub budget: Budget,
    /// What has been left out, and why.
    pub notes: Vec<String>,
}

impl Args {
    /// An error is a mistake in the arguments.
    pub fn plan(&self) -> Result<Plan, String> {
        let usual_seconds = if self.targets { TARGETS_SECONDS } else { DEFAULT_SECONDS };
        let budget = Budget {
            fewest_rounds: self.runs.unwrap_or(FEWEST_ROUNDS),
            most_rounds: self.runs.unwrap_or(MOST_ROUNDS),
            time: Duration::from_secs(self.seconds.unwrap_or(usual_seconds) as u64),
        };
        let mut plan = Plan { jobs: Vec::new(), budget, notes: Vec::new() };
        if self.targets {
            return Ok(Plan { jobs: targets::jobs(&targets::SIZES), ..plan });
        }
        let workloads = or(&self.workload, &WORKLOADS.map(|(workload, _)| workload));
        let known = distinct(workloads.iter().flat_map(|&workload| admitted(workload)));
        let chosen = self.storage.iter().map(|name| find(name.trim(), &known));
        let chosen = distinct(chosen.collect::<Result<Vec<_>, _>>()?);

        for workload in workloads {
            let (admitted, mut names) = (admitted(workload), or(&chosen, &workload.contenders()));
            names.retain(|name| admitted.contains(name));
            let jobs = self.jobs(workload, &names);
            match jobs {
                Ok(jobs) => plan.jobs.extend(jobs),
                // The defaults give way to what was asked for, but what was asked for must be run.
                Err(cause) if self.workload.is_empty() && !plan.jobs.is_empty() => {
                    plan.notes.push(format!("leaving out {}: {cause}", workload.name()));
                }
                Err(cause) => return Err(cause),
            }
        }
        Ok(plan)
    }

    fn jobs(&self, workload: Workload, names: &[&str]) -> Result<Vec<Job>, String> {
        let (usual_sizes, most): (&[usize], _) = match workload {
            Workload::Churn => (&[1_000, 10_000, 100_000], MAX_PARTICLES),
            Workload::Logons => (&[1_000], MAX_USERS),
            Workload::Lru => (&[100, 10_000], lru::MAX_ENTRIES),
            _ => (&[100_000], MAX_PARTICLES),
        };
        let mut jobs = Vec::new();
        for size in or(&self.particles, usual_sizes) {
            if size > most && !names.is_empty() {
                let [most, size] = [most, size].map(|count| grouped(count as f64));
                let (name, things) = (workload.name(), workload.things());
                return Err(format!("{name} takes at most {most} {things}, found {size}"));
            } else if workload == Workload::Logons {
                jobs.extend(logons::jobs(names, size, &distinct(self.record_bytes.clone())));
            } else {
                jobs.extend(names.iter().map(|name| Job::new(workload, name, size)));
            }
        }
        Ok(jobs)
    }
}

/// Every contender that can be named for a workload.
fn admitted(workload: Workload) -> Vec<&'static str> {
    let in_c = peers::IN_C.into_iter().filter(|_| workload == Workload::Churn);
    workload.contenders().into_iter().chain(in_c).collect()
}

fn find(name: &str, known: &[&'static str]) -> Result<&'static str, String> {
    known.iter().copied().find(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = known.join(", ");
        if name.eq_ignore_ascii_case("hecs") && !cfg!(feature = "hecs") {
            format!("hecs needs a build with `--features hecs`; this one has {names}")
        } else {
            format!("there is no contender called {name:?} here; choose from {names}")
        }
    })
}

fn storage_help() -> String {
    let line =
        |workload: Workload| format!("{}: {}", workload.name(), admitted(workload).join(", "));
    let lines = WORKLOADS.map(|(workload, _)| line(workload)).join("\n");
    format!("Which contenders to run [default: all but those in C, which need `cc`]\n\n{lines}")
}

/// What was chosen, or else the usual.
fn or<T: Copy + PartialEq>(chosen: &[T], usual: &[T]) -> Vec<T> {
    distinct(if chosen.is_empty() { usual } else { chosen }.iter().copied())
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

fn whole(min: usize, max: usize) -> impl TypedValueParser<Value = usize> {
    show_args::whole(min as u64, max as u64).map(|number| number as usize)
}

fn workload() -> impl TypedValueParser<Value = Workload> {
    let names = WORKLOADS.map(|(workload, help)| PossibleValue::new(workload.name()).help(help));
    PossibleValuesParser::new(names).map(|name| {
        let is_named = |(workload, _): &(Workload, _)| workload.name().eq_ignore_ascii_case(&name);
        WORKLOADS.into_iter().find(is_named).expect("clap lets no other name through").0
    })
}

fn record_size(text: &str) -> Result<usize, String> {
    let size = text.trim().parse().ok().filter(|size| RECORD_BYTES.contains(size));
    size.ok_or(format!("expected one of {RECORD_BYTES:?}"))
}

fn svg_file(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    is_svg.then_some(path).ok_or("expected a name that ends in .svg".into())
}
