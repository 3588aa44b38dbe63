//! logons: the textbook case for a list. Users log on and off, some for moments and some for
//! hours, and the table of them must stay in order of user number. A step is a minute.
//!
//! A list edits in O(1) only where it already stands, so there are two kinds of [`Access`].

mod array;
mod list;
mod schedule;
mod slotmap;
mod sorted;

use std::hint::black_box;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use crate::memory::allocations_per_step;
use crate::turn::{Request, Subject, Turn};
use crate::{Figures, Job, Workload, memory};
pub use schedule::{Minute, Session, schedule};

/// Every kind of table.
pub const CONTENDERS: [&str; 4] = ["list", "vec-remove", "vec-retain", "slotmap"];
/// The sizes that a record can have.
pub const RECORD_BYTES: [usize; 9] = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096];
/// `vec-remove` is quadratic: with this many of the largest records, a step moves 50 GB.
pub const MAX_USERS: usize = 20_000;

const WARM_UP_MINUTES: usize = 500;
/// Enough for the turns of one round.
const TIMED_MINUTES: usize = 550;
const COUNTED_MINUTES: usize = 20;
/// The warm-up and the count each stop early once they have taken this long.
const LIMIT_SECONDS: f64 = 0.1;

/// How the place of a logon or logoff is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    /// One pass a minute reads every record, and makes each change as it comes to the place.
    Sweep,
    /// Each change comes alone, and its place has to be searched for.
    Search,
}

impl Access {
    /// The word for it in tables and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Search => "search",
        }
    }
}

/// The users who are logged on, in order of user number.
pub trait Table {
    /// Removes those whose time is up, and adds the minute's logons, in one pass.
    fn sweep(&mut self, minute: &Minute);

    /// Finds a new user's place, and adds them.
    fn log_on(&mut self, session: Session);

    /// Finds a user, and removes them.
    fn log_off(&mut self, user: u64);

    /// How many users it holds.
    fn users(&self) -> usize;

    /// Shows each record's session and payload to `visit`, in order.
    fn for_each(&self, visit: &mut dyn FnMut(Session, &[u8]));

    /// How much it has copied from one place to another, to close a gap or to open one.
    fn bytes_moved(&self) -> usize;

    /// Makes one minute's changes.
    fn play(&mut self, minute: &Minute, access: Access) {
        match access {
            Access::Sweep => self.sweep(minute),
            Access::Search => {
                minute.logoffs.iter().for_each(|&user| self.log_off(user));
                minute.logons_as_they_came.iter().for_each(|&session| self.log_on(session));
            }
        }
    }
}

/// A session, and `PAYLOAD` more bytes about it, which are written once and not read.
#[derive(Clone, Copy)]
#[repr(C)]
struct Record<const PAYLOAD: usize> {
    session: Session,
    payload: [u8; PAYLOAD],
}

impl<const PAYLOAD: usize> Record<PAYLOAD> {
    fn of(session: Session) -> Self {
        Self { session, payload: [session.user as u8; PAYLOAD] }
    }
}

impl<const PAYLOAD: usize> Default for Record<PAYLOAD> {
    fn default() -> Self {
        Self::of(Session::default())
    }
}

/// An empty table, given one of [`CONTENDERS`] and one of [`RECORD_BYTES`].
pub fn table(name: &str, record_bytes: usize) -> Option<Box<dyn Table>> {
    fn named<const PAYLOAD: usize>(name: &str) -> Option<Box<dyn Table>> {
        Some(match name {
            "list" => Box::new(list::OnList::<PAYLOAD>::default()),
            "vec-remove" => Box::new(array::InArray::<PAYLOAD>::new(false)),
            "vec-retain" => Box::new(array::InArray::<PAYLOAD>::new(true)),
            "slotmap" => Box::new(slotmap::InSlots::<PAYLOAD>::default()),
            _ => return None,
        })
    }
    match record_bytes.checked_sub(size_of::<Session>())? {
        0 => named::<0>(name),
        16 => named::<16>(name),
        48 => named::<48>(name),
        112 => named::<112>(name),
        240 => named::<240>(name),
        496 => named::<496>(name),
        1008 => named::<1008>(name),
        2032 => named::<2032>(name),
        4080 => named::<4080>(name),
        _ => None,
    }
}

/// The jobs for these contenders, with `users` users.
pub fn jobs(contenders: &[&str], users: usize, record_sizes: &[usize]) -> Vec<Job> {
    let mut jobs = Vec::new();
    for access in [Access::Sweep, Access::Search] {
        // `retain` gains by making many changes at once. Given one, it is `vec-remove`.
        let entered = |name: &&&str| access == Access::Sweep || **name != "vec-retain";
        for &bytes in record_sizes {
            jobs.extend(contenders.iter().filter(entered).map(|name| Job {
                access: Some(access),
                record_bytes: Some(bytes),
                ..Job::new(Workload::Logons, name, users)
            }));
        }
    }
    jobs
}

/// A table, and the minutes that it has yet to play.
pub(crate) struct Logons {
    table: Box<dyn Table>,
    access: Access,
    schedule: Vec<Minute>,
    minutes_played: usize,
    /// The changes since the warm-up.
    events: usize,
    moved_in_warm_up: usize,
}

impl Logons {
    pub fn warmed_up(job: &Job) -> anyhow::Result<Self> {
        let (access, bytes) = job.access.zip(job.record_bytes).context("the job is incomplete")?;
        let table = black_box(table(&job.storage, bytes).context("there is no such table")?);
        let mut logons = Self {
            table,
            // Sweeping is the quickest way to age a list, and leaves the same users as searching.
            access: Access::Sweep,
            schedule: schedule(job.size, 1 + WARM_UP_MINUTES + TIMED_MINUTES + COUNTED_MINUTES, 0),
            minutes_played: 0,
            events: 0,
            moved_in_warm_up: 0,
        };
        logons.play();
        Turn::time(WARM_UP_MINUTES, LIMIT_SECONDS, || logons.play());
        Ok(Self { access, events: 0, moved_in_warm_up: logons.table.bytes_moved(), ..logons })
    }

    /// Plays the next minute, and returns how many users there are.
    fn play(&mut self) -> usize {
        let minute = &self.schedule[self.minutes_played];
        self.table.play(minute, self.access);
        self.minutes_played += 1;
        self.events += minute.logons.len() + minute.logoffs.len();
        self.table.users()
    }
}

impl Subject for Logons {
    fn take_turn(&mut self, request: Request) -> anyhow::Result<Turn> {
        let left = self.schedule.len() - self.minutes_played - COUNTED_MINUTES;
        ensure!(request.untimed.saturating_add(request.timed) <= left, "the schedule has ended");
        let mut turn = request.time(|| self.play());
        let timed = &self.schedule[self.minutes_played - turn.steps..self.minutes_played];
        turn.events = timed.iter().map(|minute| minute.logons.len() + minute.logoffs.len()).sum();
        Ok(turn)
    }

    fn count(mut self: Box<Self>) -> anyhow::Result<Figures> {
        let allocations = allocations_per_step(COUNTED_MINUTES, LIMIT_SECONDS, || _ = self.play());
        let moved = self.table.bytes_moved() - self.moved_in_warm_up;
        let users = self.table.users().max(1) as f64;
        Ok(Figures {
            allocations_per_step: Some(allocations),
            bytes_moved_per_event: Some(moved as f64 / self.events.max(1) as f64),
            peak_process_bytes: memory::process_peak(),
            bytes_per_particle: Some(memory::held_by(self.table) / users),
            ..Figures::default()
        })
    }
}
