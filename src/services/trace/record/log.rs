//! Appending to the log.
//!
//! Each append opens the file, writes once with `O_APPEND` and closes it. So threads and processes never mix their
//! lines, a crash loses nothing, and the program sees no descriptor of ours and cannot close it. Records are held
//! back until the runtime is really used, since the tool preloads it into shells and other bystanders too.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_int};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::json::{Json, Written};
use super::schema::{Event, Stamp, VERSION};
use super::{images, snapshot};
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{cancellation, options};

struct Paths {
    everything: Option<CString>,
    /// Gets the `start` record alone.
    start: Option<CString>,
}

/// Copies, since programs overwrite their environment. Set once, under the runtime lock.
static PATHS: OnceLock<Paths> = OnceLock::new();

/// Zero until the log is opened. Then the opener's process id above 32 bits of the clock; fork keeps it.
static RUN: AtomicU64 = AtomicU64::new(0);

static HELD_BACK: Mutex<Vec<(Moment, String)>> = lock::mutex(Rank::Leaf, Vec::new());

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
    let path = |name| options::variable(name).map(CStr::to_owned);
    let paths = Paths { everything: path(c"ROBJC_RECORD"), start: path(c"ROBJC_RECORD_START") };
    if paths.everything.is_some() {
        // Handlers run in reverse, so one that is registered this early follows the program's own.
        // SAFETY: the handler stays mapped, since the library is never unloaded.
        unsafe { libc::atexit(snapshot::take) };
    }
    (paths.everything.is_some() || paths.start.is_some()) && PATHS.set(paths).is_ok()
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
        let (paths, must_open) = (PATHS.get()?, is_unlocked && RUN.load(Acquire) == 0);
        if paths.everything.is_none() && !must_open {
            return None;
        }
        let entry = Entry { _errno: SavedErrno::new(), moment: Moment::now(), records: Vec::new() };
        if must_open {
            open(paths, entry.moment);
        }
        paths.everything.is_some().then_some(entry)
    }

    pub fn add(&mut self, event: Event) {
        self.records.push(text(&event));
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let records = self.records.drain(..).map(|record| (self.moment, record));
        let mut held_back = HELD_BACK.lock();
        match RUN.load(Acquire) {
            0 => held_back.extend(records),
            run => {
                drop(held_back);
                append(PATHS.get().and_then(|paths| paths.everything.as_deref()), run, records);
            }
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

fn open(paths: &Paths, now: Moment) {
    let executable = std::env::current_exe().unwrap_or_default();
    let start = text(&Event::Start { executable, runtime: images::runtime().as_ref().map(images::file) });

    let mut held_back = HELD_BACK.lock();
    if RUN.load(Acquire) == 0 {
        let run = u64::from(std::process::id()) << 32 | now.ns & 0xffff_ffff;
        let first = held_back.first().map_or(now, |(first, _)| *first);
        let start = || std::iter::once((first, start.clone()));
        append(paths.start.as_deref(), run, start());
        append(paths.everything.as_deref(), run, start().chain(std::mem::take(&mut *held_back)));
        RUN.store(run, Release);
    }
}

/// A log that cannot be written is no reason to disturb the program. It is never created here, so a child that
/// outlives the tool leaves no file behind.
fn append(path: Option<&CStr>, run: u64, records: impl Iterator<Item = (Moment, String)>) {
    let (mut lines, pid) = (String::new(), std::process::id());
    for (Moment { ns, overhead, tid }, event) in records {
        (Stamp { version: VERSION, run, pid, tid, ns, overhead }, Written(event)).write(&mut lines);
        lines.push('\n');
    }
    let Some(path) = path.filter(|_| !lines.is_empty()) else { return };
    // SAFETY: the path is terminated, the buffer has that length, and the descriptor is this function's own.
    cancellation::held_off(|| unsafe {
        let file = libc::open(path.as_ptr(), libc::O_WRONLY | libc::O_APPEND | libc::O_CLOEXEC);
        if file >= 0 {
            libc::write(file, lines.as_ptr().cast(), lines.len());
            libc::close(file);
        }
    });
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
