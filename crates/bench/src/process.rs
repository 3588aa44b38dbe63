//! The child processes. Each contender has its own, so that none inherits another's heap.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, bail, ensure};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use sparklist_render::xray::Survey;
use tempfile::TempDir;

use crate::turn::{Request, Turn};
use crate::{Figures, Job, peers};

const C_SOURCE: &str = include_str!("../baselines/churn.c");
const C_PROGRAM: &str = if cfg!(windows) { "churn.exe" } else { "churn" };

/// The C program gets every instruction that this processor has.
pub const C_FLAGS: [&str; 2] = ["-O3", "-march=native"];

/// The compiler that `CC` names, or else `cc`.
pub fn c_compiler() -> String {
    std::env::var("CC").ok().filter(|name| !name.is_empty()).unwrap_or("cc".into())
}

/// The programs that contenders run in.
pub(crate) struct Programs {
    sparklist: PathBuf,
    /// Holds the C program, if a job needs it.
    c_folder: Option<TempDir>,
}

impl Programs {
    pub fn for_jobs(sparklist: &Path, jobs: &[Job]) -> anyhow::Result<Self> {
        let needs_c = jobs.iter().any(|job| peers::IN_C.contains(&&*job.storage));
        let c_folder = needs_c.then(compile_c).transpose().context("can't build the C program")?;
        Ok(Self { sparklist: sparklist.to_owned(), c_folder })
    }

    /// Starts a job's process, and waits until it has warmed up.
    pub fn start(&self, job: &Job) -> anyhow::Result<Process> {
        let mut command = Command::new(&self.sparklist);
        let in_c = job.storage.strip_prefix("c-").zip(self.c_folder.as_ref());
        if let Some((design, folder)) = in_c {
            command = Command::new(folder.path().join(C_PROGRAM));
            command.args([design, &job.size.to_string(), "turns"]);
        } else {
            command.args(["bench", "--job", &serde_json::to_string(job)?]);
        }
        if job.storage == peers::ONE_THREAD {
            command.env("RAYON_NUM_THREADS", "1");
        }
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child =
            child.spawn().with_context(|| format!("can't start {}", name_of(&command)))?;
        let requests = child.stdin.take().expect("it was piped");
        let answers = BufReader::new(child.stdout.take().expect("it was piped"));
        let mut process = Process { child, requests, answers, is_in_c: in_c.is_some() };
        process.answer::<IgnoredAny>()?;
        Ok(process)
    }
}

/// A contender that is waiting for its next turn. Dropping it ends it.
pub(crate) struct Process {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    is_in_c: bool,
}

/// The C program's count, from which the x-ray's own code works out the far hops.
#[derive(Deserialize)]
struct Addresses {
    addresses: Vec<usize>,
    extent: usize,
}

impl Process {
    pub fn take_turn(&mut self, request: Request) -> anyhow::Result<Turn> {
        self.ask(&request.to_string())
    }

    pub fn count(mut self) -> anyhow::Result<Figures> {
        if !self.is_in_c {
            return self.ask("count");
        }
        let Addresses { addresses, extent } = self.ask("count")?;
        let far_hop_share = Some(Survey::of_addresses(addresses, extent).far_share().into());
        Ok(Figures { far_hop_share, ..Figures::default() })
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &str) -> anyhow::Result<T> {
        // If the child has gone, the missing answer says why.
        _ = self.requests.write_all(format!("{request}\n").as_bytes());
        self.answer()
    }

    fn answer<T: DeserializeOwned>(&mut self) -> anyhow::Result<T> {
        let mut line = String::new();
        if self.answers.read_line(&mut line)? == 0 {
            let mut stderr = Vec::new();
            self.child.stderr.take().map(|mut pipe| pipe.read_to_end(&mut stderr)).transpose()?;
            bail!("its process ended with {}: {}", self.child.wait()?, first_line(&stderr));
        }
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn compile_c() -> anyhow::Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("churn.c");
    std::fs::write(&source, C_SOURCE)?;
    let mut compiler = Command::new(c_compiler());
    compiler.args(C_FLAGS).arg(source).args(["-lm", "-o"]).arg(folder.path().join(C_PROGRAM));
    output_of(&mut compiler)?;
    Ok(folder)
}

/// Runs a command to its end, and returns what it printed.
pub fn output_of(command: &mut Command) -> anyhow::Result<String> {
    let program = name_of(command);
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("can't start {program}"))?;
    let complaint = first_line(&output.stderr);
    ensure!(output.status.success(), "{program} ended with {}: {complaint}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn name_of(command: &Command) -> String {
    command.get_program().display().to_string()
}

fn first_line(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    text.lines().find(|line| !line.is_empty()).unwrap_or("no message").to_owned()
}
