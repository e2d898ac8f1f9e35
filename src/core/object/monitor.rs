//! `@synchronized`: a recursive lock for any address.
//!
//! A monitor exists only while a thread holds it, so memory does not grow with the objects that have been locked.
//! The address is never read.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::address_map::AddressMap;
use crate::sys::lock::{Rank, STRIPES, Striped};
use crate::sys::{futex, thread};

#[doc(alias("SyncData"))]
struct Monitor {
    owner: usize,
    depth: usize,
    /// The word that waiting threads sleep on. It turns from 0 to 1 when the monitor ends.
    ended: Option<Arc<AtomicU32>>,
}

static TABLE: Striped<AddressMap<Monitor>, { Rank::Sync as u16 }> = Striped::new();

/// Enters the monitor, or else passes it to `busy`.
#[inline(always)]
fn enter_or<R>(address: usize, busy: impl FnOnce(&mut Monitor) -> R) -> Option<R> {
    let mut stripe = TABLE.lock(address);
    match stripe.get_mut(address) {
        None => stripe.add(address, Monitor { owner: thread::id(), depth: 1, ended: None }),
        Some(monitor) if monitor.owner == thread::id() => monitor.depth += 1,
        Some(monitor) => return Some(busy(monitor)),
    }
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
    while let Some(ended) = enter_or(address, |monitor| monitor.ended.get_or_insert_default().clone()) {
        futex::wait(&ended, 0);
    }
}

/// Fails if this thread does not hold the monitor.
#[inline(always)]
pub fn exit(address: usize) -> bool {
    let mut stripe = TABLE.lock(address);
    let Some(monitor) = stripe.get_mut(address).filter(|monitor| monitor.owner == thread::id()) else { return false };
    monitor.depth -= 1;
    if monitor.depth == 0
        && let Some(Monitor { ended: Some(ended), .. }) = stripe.remove(address)
    {
        drop(stripe);
        wake(ended);
    }
    true
}

#[cold]
fn wake(ended: Arc<AtomicU32>) {
    ended.store(1, Relaxed);
    futex::wake_all(&ended);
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
                stripe.add(address, Monitor { ended: None, ..monitor });
            }
        });
    }
}
