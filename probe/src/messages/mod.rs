//! Counting and listing messages.
//!
//! The runtime reports each message that it sees, which is slow. So the probe has messengers of its own in front of the
//! runtime's, which count a message that the thread's [`table`] knows and go straight to its method.

mod lookups;
#[cfg(target_arch = "x86_64")]
mod messengers;
pub mod table;

use std::ptr::null_mut;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr};
use std::sync::{Mutex, OnceLock};

use robjc_protocol::Record;

use crate::interface::Probe;
use crate::session;
use crate::thread::{self, Thread};
use table::Table;

pub static HOOKS: Probe = Probe { sent: Some(sent), ..crate::NO_HOOKS };

/// The tables of threads that have ended, whose counters go on counting for new ones. It is never waited for, since a
/// forked child may find it locked.
static SPARE: Mutex<Vec<AtomicPtr<Table>>> = Mutex::new(Vec::new());
static ARE_SPARE_INHERITED: AtomicBool = AtomicBool::new(false);

/// Must precede the first message.
pub fn find_messengers() {
    lookups::find_next();
    #[cfg(target_arch = "x86_64")]
    messengers::find_next();
}

extern "C-unwind" fn sent(receiver: usize, class: usize, selector: usize) {
    let thread = thread::current();
    // A signal handler has interrupted this very function.
    if thread.is_noting_message.replace(true) {
        return session::board().note_loss();
    }
    thread.visible_table.set(null_mut());
    // SAFETY: the table is this thread's, which is in no other use of it.
    let table = unsafe { &mut *table_of(thread) };
    let entry = table.entry(class, selector);
    let is_sent = thread.is_asked_for_method.replace(0) != !receiver || entry.asks_for_method;
    if is_sent {
        entry.count();
        if let Some(counter) = entry.listed_as {
            session::send(&Record::Sent(counter, thread.id(), receiver as u64));
        }
    }
    if entry.asks_for_method {
        thread.is_asked_for_method.set(!receiver);
    } else {
        thread.visible_table.set(table);
    }
    thread.is_noting_message.set(false);
}

#[inline]
fn table_of(thread: &Thread) -> *mut Table {
    #[cold]
    fn first() -> *mut Table {
        static KEY: OnceLock<libc::pthread_key_t> = OnceLock::new();
        let spare = SPARE.try_lock().ok().and_then(|mut spare| {
            if ARE_SPARE_INHERITED.swap(false, Acquire) {
                spare.clear();
            }
            spare.pop()
        });
        let table = spare.map_or_else(|| Box::into_raw(Box::default()), AtomicPtr::into_inner);
        // SAFETY: the key is written before it is used. Any value but null has its destructor called.
        unsafe {
            let key = KEY.get_or_init(|| {
                let mut key = 0;
                libc::pthread_key_create(&mut key, Some(thread_ends));
                key
            });
            libc::pthread_setspecific(*key, std::ptr::dangling());
        }
        table
    }

    if thread.table.get().is_null() {
        thread.table.set(first());
    }
    thread.table.get()
}

fn take_table() -> *mut Table {
    thread::current().visible_table.set(null_mut());
    thread::current().table.replace(null_mut())
}

extern "C" fn thread_ends(_: *mut std::ffi::c_void) {
    let table = take_table();
    if let (false, Ok(mut spare)) = (table.is_null(), SPARE.try_lock()) {
        if ARE_SPARE_INHERITED.swap(false, Relaxed) {
            spare.clear();
        }
        spare.push(AtomicPtr::new(table));
    }
}

/// The child needs counters of its own.
pub fn after_fork() {
    take_table();
    ARE_SPARE_INHERITED.store(true, Release);
}
