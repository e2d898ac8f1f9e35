//! `@synchronized`: a recursive lock for any address.
//!
//! A monitor exists only while a thread holds it or waits for it, so memory does not grow with the objects that have been locked.
//! The address is never read.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::address_map::AddressMap;
use super::tagged::TAG_MASK;
use crate::sys::lock::{Rank, STRIPES, Striped};
use crate::sys::{futex, thread, tsan};

#[doc(alias("SyncData"))]
struct Monitor {
    /// A thread's id, or [`NOBODY`] while waiters have yet to take it. A thread that ends inside keeps it for good.
    owner: usize,
    depth: usize,
    waiters: Option<Waiters>,
}

const NOBODY: usize = 0;

struct Waiters {
    count: usize,
    /// They sleep on this word, which changes at each wake-up.
    wakings: Arc<AtomicU32>,
    /// One has been woken and has yet to look, so an exit need not wake another.
    is_one_awake: bool,
}

impl Monitor {
    #[inline(always)]
    fn try_enter(&mut self) -> bool {
        let is_open = self.owner == NOBODY || self.owner == thread::id();
        if is_open {
            (self.owner, self.depth) = (thread::id(), self.depth + 1);
        }
        is_open
    }
}

/// Added to the address of an atomic C++ property, for a monitor that no object has.
pub const CPP_VALUE: usize = 1 << 63;

static TABLE: Striped<AddressMap<Monitor>, { Rank::Sync as u16 }> = Striped::new();

/// Enters the monitor, or else passes it to `busy`.
#[inline(always)]
fn enter_or<R>(address: usize, busy: impl FnOnce(&mut Monitor) -> R) -> Option<R> {
    let mut stripe = TABLE.lock(address);
    match stripe.get_mut(address) {
        None => stripe.add(address, Monitor { owner: thread::id(), depth: 1, waiters: None }),
        Some(monitor) => {
            if !monitor.try_enter() {
                return Some(busy(monitor));
            }
        }
    }
    tsan::acquire(order_address(address));
    None
}

#[inline(always)]
pub fn try_enter(address: usize) -> bool {
    enter_or(address, |_| ()).is_none()
}

#[inline(always)]
pub fn enter(address: usize) {
    if !try_enter(address) {
        wait_and_enter(address);
    }
}

#[cold]
fn wait_and_enter(address: usize) {
    let join = |monitor: &mut Monitor| {
        let waiters =
            monitor.waiters.get_or_insert_with(|| Waiters { count: 0, wakings: Arc::default(), is_one_awake: false });
        waiters.count += 1;
        (waiters.wakings.clone(), waiters.wakings.load(Relaxed))
    };
    let Some((wakings, mut seen)) = enter_or(address, join) else { return };
    loop {
        futex::wait(&wakings, seen);
        let mut stripe = TABLE.lock(address);
        let monitor = stripe.get_mut(address).expect("it has a waiter");
        let has_entered = monitor.try_enter();
        let waiters = monitor.waiters.as_mut().expect("this thread is one");
        (waiters.is_one_awake, seen) = (false, wakings.load(Relaxed));
        if has_entered {
            waiters.count -= 1;
            monitor.waiters.take_if(|waiters| waiters.count == 0);
            return tsan::acquire(order_address(address));
        }
    }
}

/// What ThreadSanitizer knows a monitor by: mapped memory, and not the address that orders the object's releases.
fn order_address(address: usize) -> usize {
    if address & TAG_MASK == 0 { (address & !CPP_VALUE) + 1 } else { (&raw const TABLE).addr() }
}

/// Fails if this thread does not hold the monitor.
#[inline(always)]
pub fn exit(address: usize) -> bool {
    let mut stripe = TABLE.lock(address);
    let Some(monitor) = stripe.get_mut(address).filter(|monitor| monitor.owner == thread::id()) else { return false };
    monitor.depth -= 1;
    if monitor.depth > 0 {
        return true;
    }
    tsan::release(order_address(address));
    monitor.owner = NOBODY;
    match &mut monitor.waiters {
        None => drop(stripe.remove(address)),
        Some(waiters) if waiters.is_one_awake => {}
        Some(waiters) => {
            waiters.is_one_awake = true;
            waiters.wakings.fetch_add(1, Relaxed);
            let wakings = waiters.wakings.clone();
            drop(stripe);
            futex::wake_one(&wakings);
        }
    }
    true
}

/// Holds a monitor until it is dropped.
pub struct Held(usize);

impl Held {
    pub fn new(address: usize) -> Self {
        enter(address);
        Self(address)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        exit(self.0);
    }
}

/// In a forked child the other threads are gone, and would hold their monitors forever.
pub(super) fn forget_other_threads() {
    for index in 0..STRIPES {
        let mut stripe = TABLE.lock_index(index);
        std::mem::take(&mut *stripe).for_each(|address, monitor| {
            if monitor.owner == thread::id() {
                stripe.add(address, Monitor { waiters: None, ..monitor });
            }
        });
    }
}
