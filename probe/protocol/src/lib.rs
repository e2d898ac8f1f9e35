//! What the tool and the probe say to each other.
//!
//! The probe's records are lines in the runtime's log. Its task and its counters are on the *board*, a segment of shared
//! memory that the tool can read at any moment, and after a crash.

mod records;

use std::ffi::CStr;
use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};

pub use records::*;

/// Holds the id of the board.
pub const BOARD_VARIABLE: &CStr = c"ROBJC_PROBE";
/// Holds the name of the log.
pub const LOG_VARIABLE: &CStr = c"ROBJC_PROBE_LOG";

/// Starts each of the probe's lines, and none of the runtime's.
const MARK: &[u8] = b"probe ";

const COUNTERS: usize = 1 << 22;

pub fn line(pid: u32, record: &Record) -> Vec<u8> {
    let mut line = MARK.to_vec();
    serde_json::to_writer(&mut line, &(pid, record)).expect("a record has no map");
    line.push(b'\n');
    line
}

/// `None` for a line that is not the probe's.
pub fn parse(line: &[u8]) -> Option<serde_json::Result<(u32, Record)>> {
    line.strip_prefix(MARK).map(serde_json::from_slice)
}

#[repr(C, align(64))]
pub struct Board {
    /// First, so that each group of eight is a cache line.
    counters: [AtomicU64; COUNTERS],
    /// JSON, padded with zeroes.
    task: [AtomicU8; 1 << 16],
    counters_used: AtomicUsize,
    has_lost: AtomicBool,
}

impl Board {
    /// Gives its id too.
    pub fn create(task: &Task) -> io::Result<(&'static Board, i32)> {
        // SAFETY: neither call takes memory. A removed segment lasts, and can be mapped, until its last user has gone.
        let (board, id) = unsafe {
            let id = libc::shmget(libc::IPC_PRIVATE, size_of::<Board>(), libc::IPC_CREAT | 0o600);
            let board = Board::map(id);
            libc::shmctl(id, libc::IPC_RMID, std::ptr::null_mut());
            (board?, id)
        };
        let task = serde_json::to_vec(task)?;
        if task.len() > board.task.len() {
            return Err(io::Error::other("the filters are too long"));
        }
        board.task.iter().zip(task).for_each(|(place, byte)| place.store(byte, Relaxed));
        Ok((board, id))
    }

    pub fn open(id: i32) -> Option<(&'static Board, Task)> {
        let board = Board::map(id).ok()?;
        let task: Vec<u8> = board.task.iter().map(|byte| byte.load(Relaxed)).take_while(|&byte| byte != 0).collect();
        Some((board, serde_json::from_slice(&task).ok()?))
    }

    fn map(id: i32) -> io::Result<&'static Board> {
        // SAFETY: the segment is checked to have a board's size. The tool made it zeroed, and it is never unmapped.
        unsafe {
            let mut facts: libc::shmid_ds = std::mem::zeroed();
            let fits =
                id >= 0 && libc::shmctl(id, libc::IPC_STAT, &mut facts) == 0 && facts.shm_segsz == size_of::<Board>();
            let address = fits.then(|| libc::shmat(id, std::ptr::null(), 0)).filter(|it| it.addr() != usize::MAX);
            address.map(|address| &*address.cast()).ok_or_else(io::Error::last_os_error)
        }
    }

    /// The first of that many new counters.
    pub fn add_counters(&self, count: usize) -> Option<Counter> {
        let first = self.counters_used.fetch_add(count, Relaxed);
        if first + count > COUNTERS {
            self.note_loss();
        }
        (first + count <= COUNTERS).then_some(first as Counter)
    }

    pub fn counter(&self, counter: Counter) -> &AtomicU64 {
        &self.counters[counter as usize % COUNTERS]
    }

    pub fn note_loss(&self) {
        self.has_lost.store(true, Relaxed);
    }

    pub fn has_lost(&self) -> bool {
        self.has_lost.load(Relaxed)
    }
}
