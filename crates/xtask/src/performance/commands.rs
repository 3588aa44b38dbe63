//! Times whole commands, from start to exit.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use sparklist_bench::format::short;
use sparklist_bench::output_of;
use sparklist_bench::stats::median;

#[derive(Serialize, Deserialize)]
pub struct Timed {
    pub what: String,
    pub arguments: String,
    pub runs: usize,
    pub ms: f64,
}

pub fn time(sparklist: &Path, rows: usize, runs: usize) -> anyhow::Result<Vec<Timed>> {
    let dump = format!("dump --scene churn --storage pool --particles {rows} --steps 200");
    let commands = [
        ("start-up, to the first step", "dump --steps 1"),
        ("a picture, 10 s into the show", "record --steps 600 --out show.png"),
        ("an animation of 5 s", "record --steps 300 --out show.gif"),
        (&format!("{} rows of CSV", short(rows)), &dump),
        ("every storage, compared", "compare --steps 600"),
    ];
    let folder = tempfile::tempdir()?;
    let once = |arguments: &str| {
        let mut command = Command::new(sparklist);
        command.args(arguments.split(' ')).current_dir(&folder);
        command.stdout(File::create(folder.path().join("stdout"))?);
        let started = Instant::now();
        output_of(&mut command)?;
        anyhow::Ok(started.elapsed().as_secs_f64() * 1e3)
    };
    let time = |(what, arguments): (&str, &str)| {
        eprintln!("sparklist {arguments}");
        let times = (0..runs).map(|_| once(arguments)).collect::<anyhow::Result<Vec<_>>>()?;
        let ms = median(times).unwrap_or_default();
        Ok(Timed { what: what.to_owned(), arguments: arguments.to_owned(), runs, ms })
    };
    commands.into_iter().map(time).collect()
}
