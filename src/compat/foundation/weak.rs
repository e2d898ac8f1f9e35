//! Weak references to Foundation's objects.
//!
//! Foundation does not tell the runtime of a last release, and there are many ways to one: `-release`, an override of it,
//! `NSDecrementExtraRefCountWasZero`. All end in a `-dealloc` message, so the runtime intercepts that message and clears
//! the weak references first. It owns no reference.
//!
//! Between the last release and `-dealloc` the count reads as it does with one owner, so a weak load may still retain the
//! object. That *revives* it: the interceptor finds the count raised, takes one off for the sender, and sends nothing.
//! The loader's release is then the last. Both steps hold the object's lock in the weak table.

use std::sync::OnceLock;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};

use super::count::{self, Layout};
use super::key_value;
use super::wrapped::Wrapped;
use crate::core::dispatch::{Imp, Name, Sel, interception, lookup};
use crate::core::object::weak::{self, ForeignCounts};
use crate::core::object::{self, Object, dying, side};
use crate::loader::{self, elf};

/// Set when Foundation is adopted.
static LAYOUT: OnceLock<Option<Layout>> = OnceLock::new();

/// Foundation's own `-retain` is at hand now, before a category or a swizzle can hide it.
pub fn adopt() {
    let layout = super::pool_class().superclass().and_then(|root| {
        let retain = root.ro().methods()?.find_text(c"retain")?.imp()?;
        // SAFETY: the pools' superclass is that root.
        unsafe { Layout::probe(root, retain, loader::containing(retain.address())?.range) }
    });
    LAYOUT.get_or_init(|| layout);
    weak::FOREIGN.get_or_init(|| ForeignCounts { prepare_store, try_retain });
    images_mapped();
}

/// Begins to intercept as soon as some image can make weak references, since the first may come from a `-dealloc`.
pub fn images_mapped() {
    let is_runtime = |name: &std::ffi::CStr| name == c"librobjc.so.0" || name == c"libobjc.so.4.6";
    let uses_weak = |object: &elf::Loaded| {
        (object.needed().any(is_runtime)
            && [c"objc_initWeak", c"objc_storeWeak"].iter().any(|name| object.mentions(name)))
        .then_some(())
    };
    if LAYOUT.get().is_some() && !interception::has_begun(dealloc_name()) && elf::find_map(uses_weak).is_some() {
        begin_intercepting();
    }
}

static METHOD_FOR_SELECTOR: Wrapped<unsafe extern "C-unwind" fn(Object, Sel, Option<Sel>) -> Option<Imp>> =
    Wrapped::new();

fn begin_intercepting() {
    if let Some(root) = super::pool_class().superclass().filter(|_| !interception::has_begun(dealloc_name())) {
        // SAFETY: that is the method's type.
        unsafe { METHOD_FOR_SELECTOR.wrap(root, c"methodForSelector:", method_for_selector as *const ()) };
        interception::begin(dealloc_name());
    }
}

/// Its caller keeps the answer, and must get the method itself. A lookup gives that for an untyped selector, but gcc's
/// `@selector` may have types.
unsafe extern "C-unwind" fn method_for_selector(receiver: Object, command: Sel, selector: Option<Sel>) -> Option<Imp> {
    let selector = selector.map(|selector| if selector.name() == dealloc_name() { sel!(c"dealloc") } else { selector });
    // SAFETY: these are the method's arguments.
    unsafe { METHOD_FOR_SELECTOR.original()?(receiver, command, selector) }
}

fn dealloc_name() -> Name {
    sel!(c"dealloc").name()
}

fn prepare_store(object: Object) {
    if count::is_foundations(object.class()) {
        begin_intercepting();
        key_value::read_weak_ivars();
    }
}

/// # Safety
/// As for [`Layout::count_of`].
unsafe fn count_of<'a>(object: Object) -> Option<&'a AtomicI32> {
    // SAFETY: the caller's promise.
    unsafe { LAYOUT.get()?.as_ref()?.count_of(object) }
}

fn try_retain(object: Object) -> Option<bool> {
    struct Hold<'a>(&'a AtomicI32);

    impl Drop for Hold<'_> {
        fn drop(&mut self) {
            self.0.fetch_sub(1, AcqRel);
        }
    }

    // SAFETY: that is the condition.
    let count = count::is_foundations(object.class()).then(|| unsafe { count_of(object) })??;
    let is_alive = side::update(object.address(), |entry| {
        if !entry.is_deallocating {
            match count.fetch_update(Acquire, Relaxed, |extra| (0..i32::MAX).contains(&extra).then(|| extra + 1)) {
                Ok(extra) => entry.may_be_revived |= extra == 0,
                // A load that has given nil is not followed by one that revives.
                Err(_) => entry.is_deallocating = true,
            }
        }
        !entry.is_deallocating
    });
    // An override must hear of the reference, and may count it elsewhere.
    if is_alive
        && lookup::existing(object.class(), sel!(c"retain")) != LAYOUT.get()?.as_ref().map(|layout| layout.retain)
    {
        let _hold = Hold(count);
        object::retain(object);
    }
    Some(is_alive)
}

pub fn intercept(receiver: Object, name: Name) -> Option<Imp> {
    (name == dealloc_name() && !receiver.is_tagged() && count::is_foundations(receiver.class())).then(|| imp!(dealloc))
}

/// Marks an object's side entry as deallocating while its `-dealloc` runs. Some do not free their object, which may
/// then live again.
struct Dying {
    address: usize,
}

impl Dying {
    fn frame(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// Does nothing inside another `-dealloc` of the same object.
    fn begin(&self, entry: &mut side::Entry) {
        if entry.dealloc_frame == 0 {
            (entry.is_deallocating, entry.may_be_revived, entry.dealloc_frame) = (true, false, self.frame());
        }
    }
}

impl Drop for Dying {
    /// By now the address may be another object's, whose entry does not name this frame.
    fn drop(&mut self) {
        if side::may_hold(self.address) {
            side::update(self.address, |entry| {
                if entry.dealloc_frame == self.frame() {
                    (entry.is_deallocating, entry.dealloc_frame) = (false, 0);
                }
            });
        }
    }
}

unsafe extern "C-unwind" fn dealloc(object: Object, selector: Sel) {
    let send = || {
        let method = lookup::for_send_from(object.class(), Some(object), selector);
        // SAFETY: -dealloc takes and returns nothing.
        unsafe { method.cast::<unsafe extern "C-unwind" fn(Object, Sel)>()(object, selector) };
    };
    if let Some(_mark) = dying::Mark::new(object.address()) {
        return send();
    }
    let dying = Dying { address: object.address() };
    let is_unreferenced = side::update(dying.address, |entry| {
        !entry.marks.weak && {
            dying.begin(entry);
            true
        }
    });
    let is_last = || {
        // SAFETY: only Foundation's objects are sent here.
        let count = unsafe { count_of(object) };
        let give_up_one = || count?.fetch_update(AcqRel, Acquire, |extra| (extra > 0).then(|| extra - 1)).ok();
        side::update(dying.address, |entry| {
            !(entry.may_be_revived && give_up_one().is_some()) && {
                dying.begin(entry);
                true
            }
        })
    };
    if is_unreferenced || weak::release_and_clear(object, is_last) {
        send();
    }
}
