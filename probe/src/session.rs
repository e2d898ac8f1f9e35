//! This process's connection to the tool and to the runtime.

use std::ffi::{CStr, c_char};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32};

use robjc_protocol::{Board, Frame, Record, Task, line};

use crate::interface::{Code, Runtime, Slice, Visitor};
use crate::log::Channel;
use crate::thread;

pub struct Session {
    pub board: &'static Board,
    pub task: Task,
    log: Channel,
}

static SESSION: OnceLock<Option<Session>> = OnceLock::new();
static RUNTIME: AtomicPtr<Runtime> = AtomicPtr::new(std::ptr::null_mut());

/// Zero until the process has something to report, since shells and other bystanders have the probe too.
static PID: AtomicU32 = AtomicU32::new(0);

#[inline]
pub fn get() -> Option<&'static Session> {
    SESSION.get().map_or_else(open, Option::as_ref)
}

/// The first `malloc` may come before the environment does.
#[cold]
fn open() -> Option<&'static Session> {
    unsafe extern "C" {
        static environ: *const *const c_char;
    }
    // SAFETY: the name and the result are terminated strings.
    let variable = |name: &CStr| unsafe { libc::getenv(name.as_ptr()).as_ref().map(|value| CStr::from_ptr(value)) };
    let connect = || {
        let log = Channel::open(variable(robjc_protocol::LOG_VARIABLE)?)?;
        let (board, task) = Board::open(variable(robjc_protocol::BOARD_VARIABLE)?.to_str().ok()?.parse().ok()?)?;
        Some(Session { board, task, log })
    };
    let thread = thread::current();
    // SAFETY: only the pointer is read.
    if thread.is_busy.get() || thread.is_looking_up.get() || unsafe { environ.is_null() } {
        return None;
    }
    thread.while_busy(|| thread::unnoticed(|| SESSION.get_or_init(connect).as_ref()))
}

#[inline]
pub fn seeks_leaks() -> bool {
    get().is_some_and(|session| matches!(session.task, Task::Leaks))
}

/// For the hooks, which the runtime calls only in a session.
pub fn board() -> &'static Board {
    get().expect("there is a session").board
}

/// True the first time.
pub fn adopt(runtime: &'static Runtime) -> bool {
    RUNTIME.swap(std::ptr::from_ref(runtime).cast_mut(), AcqRel).is_null()
}

#[inline]
pub fn runtime_if_any() -> Option<&'static Runtime> {
    // SAFETY: only `adopt` stores there.
    unsafe { RUNTIME.load(Acquire).as_ref() }
}

#[inline]
pub fn runtime() -> &'static Runtime {
    runtime_if_any().expect("the runtime has attached")
}

pub fn has_started() -> bool {
    PID.load(Acquire) != 0
}

/// False if the tool no longer listens.
pub fn send(record: &Record) -> bool {
    let log = get().expect("there is a session").log;
    thread::unnoticed(|| {
        // Threads that race here each send a start. The tool knows them for one by the stamp.
        if !has_started() {
            let executable = thread::current().while_busy(std::env::current_exe).unwrap_or_default();
            let start = Record::Start { executable: executable.display().to_string(), stamp: stamp() };
            log.enlist();
            log.send(&line(std::process::id(), &start));
            PID.store(std::process::id(), Release);
        }
        log.send(&line(PID.load(Relaxed), record))
    })
}

/// The kernel's random bytes, which each exec renews.
fn stamp() -> u64 {
    // SAFETY: the auxiliary vector points to sixteen of them.
    let bytes =
        unsafe { std::ptr::with_exposed_provenance::<[u8; 16]>(libc::getauxval(libc::AT_RANDOM) as usize).read() };
    // Hashed, since they seed the stack protector.
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, bytes)
}

pub fn after_fork() {
    PID.store(0, Relaxed);
    thread::current().renew_id();
}

/// A string of the runtime's, or `None` for null.
pub fn text(pointer: *const c_char) -> Option<String> {
    // SAFETY: the interface passes null or terminated strings.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into_owned())
}

pub fn frames(positions: &[usize]) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut add = |code: &Code| {
        frames.push(Frame { image: text(code.image), offset: code.offset as u64, method: text(code.method) });
    };
    (runtime().describe)(Slice::new(positions), Visitor::new(&mut add));
    frames
}
