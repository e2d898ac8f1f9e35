//! The lookups by which the GNU ABIs send messages.

use std::ptr::with_exposed_provenance as pointer;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::table::Entry;
use crate::{next, thread};

static LOOKUP: AtomicUsize = AtomicUsize::new(0);
static LOOKUP_SUPER: AtomicUsize = AtomicUsize::new(0);
static SLOT_SUPER: AtomicUsize = AtomicUsize::new(0);

pub fn find_next() {
    next::find(&LOOKUP, c"objc_msg_lookup");
    next::find(&LOOKUP_SUPER, c"objc_msg_lookup_super");
    next::find(&SLOT_SUPER, c"objc_slot_lookup_super");
}

/// The first argument of a message to `super`.
#[repr(C)]
struct Super {
    receiver: usize,
    class: usize,
}

#[inline(always)]
fn pass_on(function: &AtomicUsize, first: usize, selector: usize) -> usize {
    // SAFETY: `find_next` has found a function of that type.
    unsafe {
        std::mem::transmute::<usize, extern "C-unwind" fn(usize, usize) -> usize>(function.load(Relaxed))(
            first, selector,
        )
    }
}

/// The entry of a message that need not pass through the runtime.
///
/// # Safety
/// `selector` is zero or a selector.
#[inline(always)]
unsafe fn known<'a>(class: usize, selector: usize) -> Option<&'a mut Entry> {
    // SAFETY: the caller's promise; and the table is this thread's.
    unsafe {
        let table = thread::current().visible_table.get().as_ref()?;
        let entry = &mut *table.place(class, *pointer::<usize>(selector).as_ref()?);
        (entry.imp != 0 && entry.version == table.version.load(Relaxed)).then_some(entry)
    }
}

/// # Safety
/// As for [`known`].
#[inline(always)]
unsafe fn known_for_super<'a>(target: Option<&Super>, selector: usize) -> Option<&'a mut Entry> {
    // SAFETY: the caller's promise.
    unsafe { known(target.filter(|target| target.receiver != 0)?.class, selector) }.filter(|entry| entry.serves_lookups)
}

fn address_of(target: Option<&Super>) -> usize {
    target.map_or(0, |target| std::ptr::from_ref(target).expose_provenance())
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn objc_msg_lookup(receiver: usize, selector: usize) -> usize {
    if receiver == 0 || receiver & 7 != 0 {
        return pass_on(&LOOKUP, receiver, selector);
    }
    // SAFETY: a receiver that is neither nil nor tagged starts with its class.
    let class = unsafe { pointer::<usize>(receiver).read() };
    // SAFETY: the API's contract.
    match unsafe { known(class, selector) } {
        Some(entry) if entry.serves_lookups || entry.serves_selector == selector => {
            entry.count();
            entry.imp
        }
        _ => look_up_and_learn(receiver, class, selector),
    }
}

#[cold]
#[inline(never)]
fn look_up_and_learn(receiver: usize, class: usize, selector: usize) -> usize {
    let imp = pass_on(&LOOKUP, receiver, selector);
    // SAFETY: the caller's selector is still one.
    if let Some(entry) = unsafe { known(class, selector) }.filter(|entry| entry.imp == imp) {
        entry.serves_selector = selector;
    }
    imp
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn objc_msg_lookup_super(target: Option<&Super>, selector: usize) -> usize {
    // SAFETY: the API's contract.
    let Some(entry) = (unsafe { known_for_super(target, selector) }) else {
        return pass_on(&LOOKUP_SUPER, address_of(target), selector);
    };
    entry.count();
    entry.imp
}

/// The slot of a method is never freed.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn objc_slot_lookup_super(target: Option<&Super>, selector: usize) -> usize {
    // SAFETY: the API's contract.
    let known = || unsafe { known_for_super(target, selector) };
    let version = match known() {
        Some(entry) if entry.slot != 0 => {
            entry.count();
            return entry.slot;
        }
        entry => entry.map(|entry| entry.version),
    };
    let slot = pass_on(&SLOT_SUPER, address_of(target), selector);
    if let Some(entry) = known().filter(|entry| Some(entry.version) == version) {
        entry.slot = slot;
    }
    slot
}
