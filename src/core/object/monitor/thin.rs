//! A *thin lock* takes one atomic operation to enter and one to leave. Addresses share a fixed set of them by hash, and
//! each serves one address at a time.
//!
//! | `state` | Meaning |
//! |---|---|
//! | 0 | free |
//! | an address | a thread holds the lock for that address |
//! | either, plus [`CROWDED`] | the table has monitors for addresses that share it: nobody may enter, and the holder must look there as it leaves |
//!
//! A thin lock's addresses lie in one stripe of the table, under whose lock `CROWDED` changes.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

use super::Table;
use crate::sys::lock::STRIPES;
use crate::sys::thread;

const CROWDED: usize = 1;
const PER_STRIPE: usize = 4;

#[repr(align(64))]
pub struct Thin {
    state: AtomicUsize,
    /// The holder's id and depth, which only it writes. The id is 0 whenever the lock may be free.
    owner: AtomicUsize,
    depth: AtomicUsize,
    /// How many monitors make it crowded. Under the stripe's lock.
    monitors: AtomicUsize,
}

pub enum Exit {
    Done,
    NotHeld,
    /// The last exit, which [`Thin::clear_holder`] must complete.
    Crowded,
}

static LOCKS: [Thin; STRIPES * PER_STRIPE] = [const {
    Thin {
        state: AtomicUsize::new(0),
        owner: AtomicUsize::new(0),
        depth: AtomicUsize::new(0),
        monitors: AtomicUsize::new(0),
    }
}; _];

impl Thin {
    #[inline(always)]
    pub fn of(address: usize) -> &'static Thin {
        &LOCKS[Table::index(address) * PER_STRIPE + (address >> 4) % PER_STRIPE]
    }

    #[inline(always)]
    fn is_mine(&self, address: usize) -> bool {
        self.owner.load(Relaxed) == thread::id() && self.state.load(Relaxed) & !CROWDED == address
    }

    /// `address` is even.
    #[inline(always)]
    pub fn try_enter(&self, address: usize) -> bool {
        if self.state.compare_exchange(0, address, Acquire, Relaxed).is_ok() {
            self.owner.store(thread::id(), Relaxed);
            self.depth.store(1, Relaxed);
            return true;
        }
        self.is_mine(address) && {
            self.depth.store(self.depth.load(Relaxed) + 1, Relaxed);
            true
        }
    }

    /// Waits a moment for another thread that holds the same address, as most leave sooner than a sleep could begin.
    pub fn enter_soon(&self, address: usize) -> bool {
        for pauses in (0..7).map(|round| 1 << round) {
            (0..pauses).for_each(|_| std::hint::spin_loop());
            match self.state.load(Relaxed) {
                0 if self.try_enter(address) => return true,
                state if state == 0 || state == address => {}
                _ => break,
            }
        }
        false
    }

    #[inline(always)]
    pub fn exit(&self, address: usize) -> Exit {
        if !self.is_mine(address) {
            return Exit::NotHeld;
        }
        let depth = self.depth.load(Relaxed) - 1;
        self.depth.store(depth, Relaxed);
        if depth > 0 {
            return Exit::Done;
        }
        self.owner.store(0, Relaxed);
        if self.state.compare_exchange(address, 0, Release, Relaxed).is_ok() { Exit::Done } else { Exit::Crowded }
    }

    /// Under the stripe's lock, as the next two are.
    pub fn clear_holder(&self) {
        self.state.fetch_and(CROWDED, Release);
    }

    /// Gives whether a thread holds this lock for the new monitor's address.
    pub fn add_monitor(&self, address: usize) -> bool {
        self.monitors.store(self.monitors.load(Relaxed) + 1, Relaxed);
        self.state.fetch_or(CROWDED, AcqRel) & !CROWDED == address
    }

    pub fn remove_monitor(&self) {
        self.monitors.store(self.monitors.load(Relaxed) - 1, Relaxed);
        if self.monitors.load(Relaxed) == 0 {
            self.state.fetch_and(!CROWDED, Release);
        }
    }
}

/// In a forked child.
pub fn forget_other_threads() {
    for thin in
        LOCKS.iter().filter(|thin| thin.state.load(Relaxed) > CROWDED && thin.owner.load(Relaxed) != thread::id())
    {
        thin.owner.store(0, Relaxed);
        thin.clear_holder();
    }
}
