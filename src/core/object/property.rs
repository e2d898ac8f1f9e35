//! The accessors that compilers call for synthesized properties.

use std::ffi::c_void;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};

use super::{Object, count, monitor};
use crate::core::class::Flags;
use crate::core::dispatch;
use crate::sys::lock::{Rank, Striped};
use crate::sys::tsan;

static OBJECT_LOCKS: Striped<(), { Rank::Property as u16 }> = Striped::new();
static STRUCT_LOCKS: Striped<(), { Rank::StructProperty as u16 }> = Striped::new();

/// A variable that holds nil or an object.
#[repr(transparent)]
pub struct Slot(AtomicUsize);

/// What a setter stores.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Retain,
    Copy,
    MutableCopy,
}

impl Slot {
    /// # Safety
    /// `owner` has such a variable at `offset`, and outlives the result.
    #[inline]
    pub unsafe fn at<'a>(owner: Object, offset: isize) -> &'a Self {
        // SAFETY: the caller's promise.
        unsafe { &*owner.as_ptr().byte_offset(offset).cast() }
    }

    /// The same variable, where it is a weak one.
    ///
    /// # Safety
    /// As for [`Variable::at`](super::weak::Variable::at).
    pub unsafe fn as_weak(&self) -> &super::weak::Variable {
        // SAFETY: the caller's promise, and both types are one atomic word.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }

    #[inline]
    fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    #[inline]
    pub fn get(&self) -> Option<Object> {
        // SAFETY: the slot holds nil or an object.
        unsafe { Object::from_address(self.0.load(SeqCst)) }
    }

    /// Neither retains nor releases.
    ///
    /// # Safety
    /// If the slot owns its value, the caller trades a reference to `value` for the old one.
    #[inline]
    pub unsafe fn replace(&self, value: Option<Object>) -> Option<Object> {
        let old = self.get();
        self.0.store(value.map_or(0, Object::address), Release);
        old
    }

    /// The old value, once no getter can still be about to retain it. A getter reads the slot under the lock, and this
    /// writes it and then looks at the lock. Each step is sequentially consistent, so one of the two sees the other.
    #[inline(always)]
    fn replace_atomically(&self, value: Option<Object>) -> Option<Object> {
        tsan::release(self.address());
        let old = self.0.swap(value.map_or(0, Object::address), SeqCst);
        OBJECT_LOCKS.wait_for_holder(self.address());
        // SAFETY: the slot held nil or an object.
        unsafe { Object::from_address(old) }
    }

    /// The value, retained before an atomic setter can release it.
    #[inline]
    pub fn get_retained(&self) -> Option<Object> {
        let mut locked = count::LockedRetain::default();
        loop {
            let guard = OBJECT_LOCKS.lock(self.address());
            let value = self.get()?;
            tsan::acquire(self.address());
            if let Some(value) = locked.retain(value, guard) {
                return Some(value);
            }
        }
    }

    /// # Safety
    /// The slot owns its value.
    #[inline(always)]
    pub unsafe fn set(&self, value: Option<Object>, storage: Storage, is_atomic: bool) {
        let value = match storage {
            Storage::Retain if self.0.load(Relaxed) == value.map_or(0, Object::address) => return,
            Storage::Retain => value.map(count::retain),
            _ => value.and_then(|value| copy(value, storage)),
        };
        // SAFETY: the new value has been retained or copied.
        let old = if is_atomic { self.replace_atomically(value) } else { unsafe { self.replace(value) } };
        if let Some(old) = old {
            // SAFETY: the slot owned its old value.
            unsafe { count::release(old) };
        }
    }
}

/// Sends `-copy` to a value that has that and no `-copyWithZone:`, as some runtimes' setters do.
fn copy(value: Object, storage: Storage) -> Option<Object> {
    let class = value.class();
    let zone = std::ptr::null_mut::<c_void>();
    // SAFETY: these are the methods' usual signatures.
    unsafe {
        if storage == Storage::MutableCopy {
            send!(value, c"mutableCopyWithZone:", zone => Option<Object>)
        } else if class.realize().flags().contains(Flags::BARE_ROOT)
            && !dispatch::responds(class, sel!(c"copyWithZone:"))
            && dispatch::responds(class, sel!(c"copy"))
        {
            send!(value, c"copy" => Option<Object>)
        } else {
            send!(value, c"copyWithZone:", zone => Option<Object>)
        }
    }
}

/// Runs `copy` while no other atomic struct accessor uses either address.
pub fn with_structs_locked(first: usize, second: usize, copy: impl FnOnce()) {
    let _guards = STRUCT_LOCKS.lock_two(first, second);
    for address in [first, second] {
        tsan::acquire(address);
        tsan::release(address);
    }
    copy();
}

/// The same for C++ values. Their constructors may use other properties, so a shared stripe would not do: each
/// address gets a monitor of its own, under a key that no `@synchronized` object has.
pub fn with_cpp_values_locked(first: usize, second: usize, copy: impl FnOnce()) {
    let _held = [first.min(second), first.max(second)].map(|address| monitor::Held::new(address | monitor::CPP_VALUE));
    copy();
}
