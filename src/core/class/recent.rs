//! Classes by the address of the string that last found them, read with no lock. Most such strings are literals, and some
//! compilers pass one to the runtime for every message to a class.
//!
//! A slot holds only a realized class that its own name leads to and that cannot be disposed of. An ordinary entry is
//! checked against the name at each use. A *literal* is a string that will never change or go away, so its address stands
//! for its text: a slot marked with one needs no check, and keeps its class for good.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::{Class, Flags, Header};
use crate::core::runtime::{Guarded, Runtime};
use crate::sys;

struct Slot {
    literal: AtomicPtr<c_char>,
    class: AtomicPtr<Header>,
}

/// Two slots for each hash, so that a literal never keeps another string out: the second is never marked.
#[repr(align(32))]
struct Pair([Slot; 2]);

const PAIR_COUNT: usize = 512;
static PAIRS: [Pair; PAIR_COUNT] =
    [const { Pair([const { Slot { literal: AtomicPtr::new(null_mut()), class: AtomicPtr::new(null_mut()) } }; 2]) };
        PAIR_COUNT];

/// The memory that holds literals: each range's end, by its start.
static CONSTANT: Guarded<BTreeMap<usize, usize>> = Guarded::new(BTreeMap::new());

#[inline]
fn slots(name: *const c_char) -> &'static [Slot; 2] {
    &PAIRS[sys::scatter(name.addr()) >> (usize::BITS - PAIR_COUNT.ilog2())].0
}

/// # Safety
/// This memory stays mapped and unchanged for good.
#[cfg_attr(target_os = "macos", expect(dead_code))]
pub unsafe fn add_constant_memory(range: Range<usize>, runtime: &mut Runtime) {
    CONSTANT.get_mut(runtime).insert(range.start, range.end);
}

/// `name` may be any pointer.
#[inline]
pub fn by_literal(name: *const c_char) -> Option<Class> {
    let [slot, _] = slots(name);
    if name.is_null() || slot.literal.load(Acquire).cast_const() != name {
        return None;
    }
    // SAFETY: a slot has its class before its mark, and the class is never freed.
    unsafe { Class::from_ptr(slot.class.load(Relaxed)) }
}

/// # Safety
/// `name` is a terminated string.
#[inline]
pub(super) unsafe fn by_text(name: *const c_char) -> Option<Class> {
    let [first, second] = slots(name);
    // SAFETY: a slot's class has a name and is never freed, and the caller vouches for `name`.
    let check = |slot: &Slot| unsafe {
        Class::from_ptr(slot.class.load(Acquire)).filter(|class| libc::strcmp(class.known_name(), name) == 0)
    };
    check(second).or_else(|| check(first))
}

pub(super) fn remember(name: &CStr, class: Class, runtime: &mut Runtime) {
    let ([first, second], address) = (slots(name.as_ptr()), name.as_ptr().addr());
    let is_literal = CONSTANT.get(runtime).range(..=address).next_back().is_some_and(|(_, &end)| address < end);
    let is_free = first.literal.load(Relaxed).is_null();
    if is_free && is_literal && !class.flags().contains(Flags::YIELDS_NAME) {
        first.class.store(class.as_ptr(), Release);
        first.literal.store(name.as_ptr().cast_mut(), Release);
    } else {
        let older = second.class.swap(class.as_ptr(), Release);
        if is_free {
            first.class.store(older, Release);
        }
    }
}

/// For a class that has yielded its name.
pub(super) fn forget(class: Class, _: &mut Runtime) {
    let holders = PAIRS.iter().flat_map(|pair| &pair.0).filter(|slot| slot.class.load(Relaxed) == class.as_ptr());
    holders.for_each(|slot| slot.class.store(null_mut(), Relaxed));
}
