//! A child process that can't outlive its handle, nor flood the runner.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::meter::{Meter, Usage};
use crate::{Interrupted, interrupt};

/// A longer line arrives in pieces.
const LONGEST_LINE_BYTES: u64 = 256 << 10;
const TICK: Duration = Duration::from_millis(20);
/// For how many ticks a tool that has ended may be silent before its pipe is given up.
const LAST_TICKS: u32 = 10;

/// What a child did next.
pub enum Output {
    /// It wrote this, to either stream. The line break is included.
    Line(String),
    /// It is still running, and has used this much. This comes many times a second.
    Running(Usage),
    /// It ended, and all that it wrote has been read.
    Ended(ExitStatus),
}

/// Dropping it kills the process and all that the process started.
pub struct Child {
    process: Box<dyn ChildWrapper>,
    is_tool: bool,
    lines: Receiver<Vec<u8>>,
    meter: Meter,
    next_tick: Instant,
    /// Ticks since it last wrote a line or ended.
    silent_ticks: u32,
    has_ended: bool,
}

impl Child {
    /// Starts a program that has a learner's code in it.
    pub fn spawn(command: Command) -> Result<Self> {
        Self::start(command, false)
    }

    /// Starts `rustc` or cargo, which get no input, and may wait for processes of their own.
    pub fn spawn_tool(command: Command) -> Result<Self> {
        Self::start(command, true)
    }

    fn start(mut command: Command, is_tool: bool) -> Result<Self> {
        let name = command.get_program().to_string_lossy().into_owned();
        // One pipe for both streams keeps them in order.
        let (reader, writer) = io::pipe()?;
        command.stdin(if is_tool { Stdio::null() } else { Stdio::piped() });
        command.stdout(writer.try_clone()?).stderr(writer).env("RUST_BACKTRACE", "0");
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // Microsoft's linker starts `mspdbsrv`, which every build on the machine then shares.
        // Ending a job would kill it under them.
        #[cfg(windows)]
        if !is_tool {
            command.wrap(process_wrap::std::JobObject);
        }
        let process = command.spawn().with_context(|| format!("can't start {name}"))?;

        let (sender, lines) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let mut reader = BufReader::new(reader);
            loop {
                let mut line = Vec::new();
                _ = reader.by_ref().take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line);
                if line.is_empty() || sender.send(line).is_err() {
                    break;
                }
            }
        });
        let (meter, next_tick) = (Meter::new(process.id()), Instant::now() + TICK);
        Ok(Self { process, is_tool, lines, meter, next_tick, silent_ticks: 0, has_ended: false })
    }

    /// Writes a line to its standard input, which stays open.
    pub fn tell(&mut self, line: &str) {
        if let Some(input) = self.process.stdin() {
            // If it has ended already, `next` will say how.
            _ = writeln!(input, "{line}");
        }
    }

    /// Waits for the next thing to happen, which is never long.
    pub fn next(&mut self, cancel: &dyn Fn() -> bool) -> Result<Output> {
        loop {
            let Some(wait) = self.next_tick.checked_duration_since(Instant::now()) else {
                return self.tick(cancel);
            };
            match self.lines.recv_timeout(wait) {
                Ok(line) => {
                    self.silent_ticks = 0;
                    return Ok(Output::Line(String::from_utf8_lossy(&line).into_owned()));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.status()? {
                    Some(status) => return Ok(Output::Ended(status)),
                    None => thread::sleep(Duration::from_micros(500)),
                },
            }
        }
    }

    fn tick(&mut self, cancel: &dyn Fn() -> bool) -> Result<Output> {
        if interrupt::requested() || cancel() {
            return Err(Interrupted.into());
        }
        match self.status()? {
            // A program that has just written may be waiting for us to read.
            None => self.meter.read(!self.is_tool && self.silent_ticks > 0),
            // Whatever it started may be holding the pipe open.
            Some(_) if !self.has_ended => {
                (self.has_ended, self.silent_ticks) = (true, 0);
                _ = self.process.start_kill();
            }
            Some(status) if cfg!(windows) && self.is_tool && self.silent_ticks >= LAST_TICKS => {
                return Ok(Output::Ended(status));
            }
            Some(_) => self.meter.read(false),
        }
        self.silent_ticks += 1;
        self.next_tick = Instant::now() + TICK;
        Ok(Output::Running(self.meter.usage))
    }

    /// Asks about the process alone. A Windows job would also wait for all that it started.
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.process.inner_mut().try_wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.process.start_kill();
        _ = self.process.wait();
    }
}
