//! What the measurements were made on.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use serde::{Deserialize, Serialize};
use sparklist_bench::{c_compiler, output_of};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub processor: String,
    pub threads: usize,
    pub system: String,
    /// The level and the bytes of each cache that one core uses for data. Only Linux tells.
    pub caches: Vec<(u32, usize)>,
    pub rustc: String,
    pub cc: String,
}

impl Machine {
    pub fn this() -> Self {
        let version = |program: &str| first_line(program, &["--version"]).unwrap_or(program.into());
        Self {
            processor: processor().unwrap_or(ARCH.into()),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            system: format!("{OS} on {ARCH}"),
            caches: (0..8).filter_map(cache).collect(),
            rustc: version("rustc"),
            cc: version(&c_compiler()),
        }
    }
}

fn first_line(program: &str, arguments: &[&str]) -> Option<String> {
    Some(output_of(Command::new(program).args(arguments)).ok()?.lines().next()?.to_owned())
}

fn processor() -> Option<String> {
    match OS {
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok(),
        "macos" => first_line("sysctl", &["-n", "machdep.cpu.brand_string"]),
        _ => {
            let info = fs::read_to_string("/proc/cpuinfo").ok()?;
            let mut fields = info.lines().filter_map(|line| line.split_once(':'));
            fields.find(|(key, _)| key.trim() == "model name").map(|(_, name)| name.trim().into())
        }
    }
}

fn cache(index: usize) -> Option<(u32, usize)> {
    let folder = format!("/sys/devices/system/cpu/cpu0/cache/index{index}");
    let read = |name| fs::read_to_string(format!("{folder}/{name}")).ok();
    read("type").filter(|kind| kind.trim() != "Instruction")?;
    let kibibytes: usize = read("size")?.trim().strip_suffix('K')?.parse().ok()?;
    Some((read("level")?.trim().parse().ok()?, kibibytes * 1024))
}
