//! Appending to the log.
//!
//! Each record goes to the tool at once, so a crash loses nothing. Records are held back only until the runtime is really
//! used, since the tool preloads it into shells and other bystanders too.

use std::cell::Cell;
use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::channel::Channel;
use super::json::{Json, Written};
use super::schema::{Event, Stamp, VERSION};
use super::{images, snapshot};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::options;

struct Channels {
    everything: Option<Channel>,
    /// Gets the `Start` record alone.
    start: Option<Channel>,
}

/// Set once, under the runtime lock.
static CHANNELS: OnceLock<Channels> = OnceLock::new();

/// Zero until the log is opened. Then the opener's process id above 32 bits of the clock; fork keeps it.
static RUN: AtomicU64 = AtomicU64::new(0);

struct Writer {
    held_back: Vec<(Moment, String)>,
    /// The process that wrote last, and how many records. A forked child finds its parent's here.
    pid: u32,
    records: u64,
}

static WRITER: Mutex<Writer> = lock::mutex(Rank::Leaf, Writer { held_back: Vec::new(), pid: 0, records: 0 });

thread_local! {
    /// The nanoseconds that this thread has spent on recording, which the tool takes out of the program's times.
    static OVERHEAD: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Copy)]
struct Moment {
    ns: u64,
    overhead: u64,
    tid: u64,
}

pub fn start() -> bool {
    let _errno = SavedErrno::new();
    let open = |name| options::variable(name).and_then(Channel::open);
    let channels = Channels { everything: open(c"ROBJC_RECORD"), start: open(c"ROBJC_RECORD_START") };
    if channels.everything.is_some() {
        // Handlers run in reverse, so one that is registered this early follows the program's own.
        // SAFETY: the handler stays mapped, since the library is never unloaded.
        unsafe { libc::atexit(snapshot::take) };
    }
    (channels.everything.is_some() || channels.start.is_some()) && CHANNELS.set(channels).is_ok()
}

/// Whether the log was opened by this very process, and not by one that it was forked from.
pub fn was_opened_here() -> bool {
    RUN.load(Acquire) >> 32 == u64::from(std::process::id())
}

/// The records of one moment. They are written together when it is dropped.
pub struct Entry {
    moment: Moment,
    records: Vec<String>,
    _errno: SavedErrno,
}

impl Entry {
    /// `None` unless everything is to be recorded. Opening the log asks the loader, so it needs `is_unlocked`.
    pub fn begin(is_unlocked: bool) -> Option<Entry> {
        let (channels, must_open) = (CHANNELS.get()?, is_unlocked && RUN.load(Acquire) == 0);
        if channels.everything.is_none() && !must_open {
            return None;
        }
        let entry = Entry { _errno: SavedErrno::new(), moment: Moment::now(), records: Vec::new() };
        if must_open {
            open(channels, entry.moment);
        }
        channels.everything.is_some().then_some(entry)
    }

    pub fn add(&mut self, event: Event) {
        self.records.push(text(&event));
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let records = self.records.drain(..).map(|record| (self.moment, record));
        let mut writer = WRITER.lock();
        match (RUN.load(Acquire), CHANNELS.get().and_then(|channels| channels.everything)) {
            (0, _) | (_, None) => writer.held_back.extend(records),
            (run, Some(channel)) => writer.append(channel, run, records),
        }
        // This also covers any entry made in the course of this one.
        OVERHEAD.set(self.moment.overhead + (clock() - self.moment.ns));
    }
}

/// An event borrows names that may be freed before it is written.
fn text(event: &Event) -> String {
    let mut text = String::new();
    event.write(&mut text);
    text
}

fn open(channels: &Channels, now: Moment) {
    let executable = std::env::current_exe().unwrap_or_default();
    let start = text(&Event::Start { executable, runtime: images::runtime().as_ref().map(images::file) });

    let mut writer = WRITER.lock();
    if RUN.load(Acquire) == 0 {
        writer.pid = std::process::id();
        let run = u64::from(writer.pid) << 32 | now.ns & 0xffff_ffff;
        let start = (writer.held_back.first().map_or(now, |(first, _)| *first), start);
        if let Some(channel) = channels.start {
            channel.send(line(run, writer.pid, start.clone(), String::new()).as_bytes());
        }
        if let Some(channel) = channels.everything {
            channel.enlist();
            let held_back = std::mem::take(&mut writer.held_back);
            writer.append(channel, run, std::iter::once(start).chain(held_back));
        }
        RUN.store(run, Release);
    }
}

impl Writer {
    fn append(&mut self, channel: Channel, run: u64, records: impl Iterator<Item = (Moment, String)>) {
        let (mut lines, pid) = (String::new(), std::process::id());
        for record in records {
            if self.pid != pid {
                let forked = Event::Forked { parent: self.pid, records: self.records };
                lines = line(run, pid, (record.0, text(&forked)), lines);
                (self.pid, self.records) = (pid, 1);
            }
            lines = line(run, pid, record, lines);
            self.records += 1;
        }
        if !lines.is_empty() {
            channel.send(lines.as_bytes());
        }
    }
}

/// `lines` with one more.
fn line(run: u64, pid: u32, (Moment { ns, overhead, tid }, event): (Moment, String), mut lines: String) -> String {
    (Stamp { version: VERSION, run, pid, tid, ns, overhead }, Written(event)).write(&mut lines);
    lines + "\n"
}

unsafe extern "C" {
    #[cfg_attr(target_os = "linux", link_name = "__errno_location")]
    #[cfg_attr(target_os = "macos", link_name = "__error")]
    safe fn errno() -> &'static Cell<c_int>;
}

struct SavedErrno(c_int);

impl SavedErrno {
    fn new() -> Self {
        Self(errno().get())
    }
}

impl Drop for SavedErrno {
    fn drop(&mut self) {
        errno().set(self.0);
    }
}

impl Moment {
    fn now() -> Self {
        Self { ns: clock(), overhead: OVERHEAD.get(), tid: thread_id() }
    }
}

/// The same clock in every process, which `Instant` does not reveal.
fn clock() -> u64 {
    let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is valid.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now) };
    now.tv_sec as u64 * 1_000_000_000 + now.tv_nsec as u64
}

/// The id that debuggers and `ps` show.
#[cfg(target_os = "linux")]
fn thread_id() -> u64 {
    // SAFETY: the call takes no arguments.
    unsafe { libc::syscall(libc::SYS_gettid) as u64 }
}

/// The id that debuggers show.
#[cfg(target_os = "macos")]
fn thread_id() -> u64 {
    let mut id = 0;
    // SAFETY: thread 0 means this one, and the pointer is valid.
    unsafe { libc::pthread_threadid_np(0, &mut id) };
    id
}
