//! What a child process has used, measured so that neither load nor a pause counts against it.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// The most time that one reading can add. A longer gap means that the runner was paused or
/// starved, and can't tell which case the time went on.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// Time asleep counts for this much less than processor time.
const SLEEP_DISCOUNT: u32 = 10;

/// What a process has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Its processor time, plus a tenth of the time that it has slept or been blocked.
    pub own_time: Duration,
    /// The time on the clock, less the runner's own pauses.
    pub clock_time: Duration,
    /// The time that it has slept or been blocked.
    pub sleep_time: Duration,
    pub resident_bytes: u64,
}

pub struct Meter {
    pub usage: Usage,
    system: System,
    pid: Pid,
    read_at: Instant,
    processor_time: Duration,
    /// How long the processor time has stood still.
    idle_time: Duration,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        Self {
            usage: Usage::default(),
            system: System::new(),
            pid: Pid::from_u32(pid),
            read_at: Instant::now(),
            processor_time: Duration::ZERO,
            idle_time: Duration::ZERO,
        }
    }

    /// Brings `usage` up to date. `counts_sleep` is false if the process has a good reason to wait.
    pub fn read(&mut self, counts_sleep: bool) {
        let gap = std::mem::replace(&mut self.read_at, Instant::now()).elapsed().min(LONGEST_GAP);
        self.usage.clock_time += gap;
        self.refresh(&[self.pid], ProcessRefreshKind::nothing().with_cpu().with_memory());
        let Some(process) = self.system.process(self.pid) else { return };
        self.usage.resident_bytes = process.memory();

        let total = Duration::from_millis(process.accumulated_cpu_time());
        let used = total.saturating_sub(std::mem::replace(&mut self.processor_time, total));
        self.usage.own_time += used.min(LONGEST_GAP);
        self.idle_time = if used.is_zero() { self.idle_time + gap } else { Duration::ZERO };
        if counts_sleep && used.is_zero() && self.is_asleep() {
            self.usage.sleep_time += gap;
            self.usage.own_time += gap / SLEEP_DISCOUNT;
        }
    }

    /// Whether it waits by its own choice, and not for a processor or because it was stopped.
    fn is_asleep(&mut self) -> bool {
        let Some(process) = self.system.process(self.pid) else { return false };
        // Only Linux tells us about each thread.
        let Some(threads) = process.tasks() else {
            return process.status() != ProcessStatus::Stop && self.idle_time.as_secs() >= 1;
        };
        let threads: Vec<Pid> = threads.iter().copied().chain([self.pid]).collect();
        self.refresh(&threads, ProcessRefreshKind::nothing());
        let status = |thread: &Pid| self.system.process(*thread).map(|thread| thread.status());
        threads.iter().all(|thread| status(thread) == Some(ProcessStatus::Sleep))
    }

    fn refresh(&mut self, pids: &[Pid], kind: ProcessRefreshKind) {
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(pids), true, kind);
    }
}
