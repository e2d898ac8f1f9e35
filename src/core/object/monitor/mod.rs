//! `@synchronized`: a recursive lock for any address, which is never read.
//!
//! Most entries take a [thin lock](thin). The others get a [`Monitor`] in a table, which exists only while a thread holds
//! it or waits for it. So memory does not grow with the objects that have been locked.

mod thin;

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::address_map::AddressMap;
use super::tagged::TAG_MASK;
use crate::sys::lock::StripeGuard;
use crate::sys::lock::{Rank, STRIPES, Striped};
use crate::sys::{futex, thread, tsan};
use thin::Thin;

#[doc(alias("SyncData"))]
struct Monitor {
    /// A thread's id, [`THIN_HOLDER`], or [`NOBODY`] while waiters have yet to take it.
    /// A thread that ends inside keeps it for good.
    owner: usize,
    depth: usize,
    waiters: Option<Waiters>,
}

const NOBODY: usize = 0;
/// Whichever thread has the thin lock for this address.
const THIN_HOLDER: usize = usize::MAX;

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

type Table = Striped<AddressMap<Monitor>, { Rank::Sync as u16 }>;
static TABLE: Table = Table::new();

/// Enters the address's monitor in the table, or else passes it to `busy`.
#[inline(never)]
fn enter_or<R>(address: usize, busy: impl FnOnce(&mut Monitor) -> R) -> Option<R> {
    let mut stripe = TABLE.lock(address);
    if stripe.get_mut(address).is_none() {
        let owner = if Thin::of(address).add_monitor(address) { THIN_HOLDER } else { NOBODY };
        stripe.add(address, Monitor { owner, depth: 0, waiters: None });
    }
    let monitor = stripe.get_mut(address).expect("it was just added");
    if !monitor.try_enter() {
        return Some(busy(monitor));
    }
    tsan::acquire(order_address(address));
    None
}

#[inline(always)]
fn enter_thinly(address: usize) -> bool {
    address & TAG_MASK == 0 && !tsan::is_present() && Thin::of(address).try_enter(address)
}

#[inline(always)]
pub fn try_enter(address: usize) -> bool {
    enter_thinly(address) || enter_or(address, |_| ()).is_none()
}

#[inline(always)]
pub fn enter(address: usize) {
    if !enter_thinly(address) {
        wait_and_enter(address);
    }
}

#[cold]
fn wait_and_enter(address: usize) {
    if address & TAG_MASK == 0 && !tsan::is_present() && Thin::of(address).enter_soon(address) {
        return;
    }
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
    match Thin::of(address).exit(address) {
        thin::Exit::Done => true,
        thin::Exit::Crowded => leave_thin_lock(address),
        thin::Exit::NotHeld => exit_monitor(address),
    }
}

#[inline(never)]
fn leave_thin_lock(address: usize) -> bool {
    let stripe = TABLE.lock(address);
    Thin::of(address).clear_holder();
    pass_on(address, stripe);
    true
}

#[inline(never)]
fn exit_monitor(address: usize) -> bool {
    let mut stripe = TABLE.lock(address);
    let Some(monitor) = stripe.get_mut(address).filter(|monitor| monitor.owner == thread::id()) else { return false };
    monitor.depth -= 1;
    if monitor.depth > 0 {
        return true;
    }
    tsan::release(order_address(address));
    pass_on(address, stripe);
    true
}

/// Frees the address's monitor, if it has one, or else leaves it to a waiter.
fn pass_on(address: usize, mut stripe: StripeGuard<AddressMap<Monitor>>) {
    let Some(monitor) = stripe.get_mut(address) else { return };
    monitor.owner = NOBODY;
    match &mut monitor.waiters {
        None => {
            stripe.remove(address);
            Thin::of(address).remove_monitor();
        }
        Some(waiters) if waiters.is_one_awake => {}
        Some(waiters) => {
            waiters.is_one_awake = true;
            waiters.wakings.fetch_add(1, Relaxed);
            let wakings = waiters.wakings.clone();
            drop(stripe);
            futex::wake_one(&wakings);
        }
    }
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
    thin::forget_other_threads();
    for index in 0..STRIPES {
        let mut stripe = TABLE.lock_index(index);
        std::mem::take(&mut *stripe).for_each(|address, monitor| {
            if monitor.owner == thread::id() {
                stripe.add(address, Monitor { waiters: None, ..monitor });
            } else {
                Thin::of(address).remove_monitor();
            }
        });
    }
}
