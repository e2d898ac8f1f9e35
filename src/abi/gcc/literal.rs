//! Classes by the address of a string literal. GCC's ABI passes one to `objc_get_class` for every message to a class.
//!
//! The string is in read-only memory of an image that stays loaded, so its address stands for its text. The class keeps
//! its name for good. So a slot is filled once, and read with no lock and no comparison of names.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::core::class::{Class, Header, table};
use crate::core::runtime::Runtime;

struct Slot {
    name: AtomicPtr<c_char>,
    class: AtomicPtr<Header>,
}

const SLOT_COUNT: usize = 512;
static SLOTS: [Slot; SLOT_COUNT] =
    [const { Slot { name: AtomicPtr::new(null_mut()), class: AtomicPtr::new(null_mut()) } }; SLOT_COUNT];

#[inline]
fn slot(name: *const c_char) -> &'static Slot {
    &SLOTS[name.addr().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (usize::BITS - SLOT_COUNT.ilog2())]
}

#[inline]
pub fn class(name: *const c_char) -> Option<Class> {
    let slot = slot(name);
    if name.is_null() || slot.name.load(Acquire).cast_const() != name {
        return None;
    }
    // SAFETY: a slot has its class before it has a name, and the class is never freed.
    unsafe { Class::from_ptr(slot.class.load(Relaxed)) }
}

/// Notes the class that a name has led to, if that will always be so. Another thread may have disposed of it since.
///
/// # Safety
/// `name` is a terminated string.
#[inline]
pub unsafe fn remember(name: *const c_char, class: Class) {
    let slot = slot(name);
    if !slot.name.load(Relaxed).is_null() || !table::keeps_its_name(class, name) {
        return;
    }
    let Some(mut runtime) = Runtime::try_lock() else { return };
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(name) };
    if slot.name.load(Relaxed).is_null()
        && super::image::is_constant(name.addr(), &mut runtime)
        && class.name_if_known() == Some(text)
    {
        slot.class.store(class.as_ptr(), Relaxed);
        slot.name.store(name.cast_mut(), Release);
    }
}
