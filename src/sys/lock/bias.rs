//! Lets the one thread that keeps taking a lock do so with plain stores, which cost a fraction of an atomic swap.
//!
//! The owner announces itself in `inside` and then checks that it is still the owner. Any other thread takes the real
//! lock, revokes the bias, and then checks `inside`. One of them must see the other, and the revoker pays for that
//! alone, with a barrier that the kernel runs on every thread.
//!
//! | `owner`      | Meaning                                                                                 |
//! |--------------|-----------------------------------------------------------------------------------------|
//! | 0            | no bias; a long enough run of one thread's acquisitions earns it                        |
//! | a thread     | that thread enters without the real lock                                                |
//! | a thread + 1 | revoked; it may yet write `inside`, so nobody else earns the bias until it has noticed |

use crate::sys::barrier;
use crate::sys::sync::Ordering::{Acquire, Relaxed, Release};
use crate::sys::sync::{AtomicU32, AtomicUsize};

const REVOKED: usize = 1;

/// The first bias takes a run of `FIRST_RUN` acquisitions, and each revocation doubles that.
pub struct Bias<const FIRST_RUN: usize> {
    owner: AtomicUsize,
    inside: AtomicU32,
    // These belong to the real lock.
    revocations: AtomicU32,
    last_thread: AtomicUsize,
    run: AtomicUsize,
}

macro_rules! unbiased {
    ($($constness:ident)?) => {
        impl<const FIRST_RUN: usize> Bias<FIRST_RUN> {
            pub $($constness)? fn new() -> Self {
                Self {
                    owner: AtomicUsize::new(0),
                    inside: AtomicU32::new(0),
                    revocations: AtomicU32::new(0),
                    last_thread: AtomicUsize::new(0),
                    run: AtomicUsize::new(0),
                }
            }
        }
    };
}
crate::sys::sync::with_constness!(unbiased);

/// A `thread` is any even number but zero that no other running thread has.
impl<const FIRST_RUN: usize> Bias<FIRST_RUN> {
    /// Takes the lock, if it is biased to this thread.
    #[inline(always)]
    pub fn try_enter(&self, thread: usize) -> bool {
        if self.owner.load(Relaxed) != thread || self.inside.load(Relaxed) != 0 {
            return false;
        }
        self.inside.store(1, Relaxed);
        barrier::light();
        let is_owner = self.owner.load(Relaxed) == thread;
        if !is_owner {
            self.leave();
        }
        is_owner
    }

    #[inline(always)]
    pub fn leave(&self) {
        self.inside.store(0, Release);
    }

    /// Completes taking the real lock: returns once no thread is inside by bias, and none can enter.
    #[inline]
    pub fn exclude(&self, thread: usize) {
        let owner = self.owner.load(Relaxed);
        if owner == thread | REVOKED {
            // A forked child may find it set by a thread that is gone, and whose number this one has now.
            self.leave();
            self.owner.store(0, Relaxed);
        } else if owner != 0 && owner & REVOKED == 0 {
            self.revoke(owner);
        }
    }

    #[cold]
    fn revoke(&self, owner: usize) {
        self.owner.store(owner | REVOKED, Relaxed);
        self.revocations.store((self.revocations.load(Relaxed) + 1).min(16), Relaxed);
        barrier::heavy();
        while self.inside.load(Acquire) != 0 {
            barrier::pause(&self.inside);
        }
    }

    /// After [`Bias::exclude`], counts an acquisition. If that earns the bias, the thread is now inside by it, and must
    /// give up the real lock.
    #[inline]
    pub fn try_earn(&self, thread: usize) -> bool {
        let run = if self.last_thread.load(Relaxed) == thread { self.run.load(Relaxed) + 1 } else { 1 };
        let is_earned = run >= FIRST_RUN << self.revocations.load(Relaxed)
            && self.owner.load(Relaxed) == 0
            && barrier::is_available();
        self.last_thread.store(thread, Relaxed);
        self.run.store(if is_earned { 0 } else { run }, Relaxed);
        if is_earned {
            self.inside.store(1, Relaxed);
            self.owner.store(thread, Relaxed);
        }
        is_earned
    }
}
