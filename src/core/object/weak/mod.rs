//! Zeroing weak references.
//!
//! A load gives nil from the moment of the last release; the table forgets the object when it is destructed.
//! A class that counts for itself takes part through `-allowsWeakReference` and `-retainWeakReference`.

mod table;
mod ticket;

use std::sync::OnceLock;

use super::Object;
use super::count::counter::Counter;
use super::count::{self, root};
use crate::core::class::Class;
use crate::core::class::Conventions;
use crate::core::class::Flags;
use crate::core::dispatch;
use crate::sys::log::Text;
use crate::sys::options::{Level, Opt};
use crate::sys::tsan;
use crate::upward;
pub use table::listed_variables;
use table::{Fault, Form, Loaded, Value};

/// A `__weak` variable.
#[repr(transparent)]
pub struct Variable(table::Variable);

impl Variable {
    /// # Safety
    /// `address` is null, or that of a weak variable. It has had its first value, unless it is about to get it, and
    /// its memory lasts until it is destroyed.
    #[inline]
    pub unsafe fn at<'a, T>(address: *mut T) -> Option<&'a Variable> {
        // SAFETY: the caller's promise.
        unsafe { address.cast::<Variable>().as_ref() }
    }
}

/// What a store does with an object that refuses weak references, as a deallocating one does.
#[derive(Clone, Copy, PartialEq)]
pub enum OnRefusal {
    /// Unless its class's conventions ask for nil.
    Abort,
    StoreNil,
}

/// A library whose objects count for themselves, and have neither of those two methods.
pub struct ForeignCounts {
    /// Called with no lock held before each weak store of an object that counts for itself.
    pub prepare_store: fn(Object),
    /// Retains the object unless its last reference is gone. `None` if it is not the library's. It runs under the table's lock.
    pub try_retain: fn(Object) -> Option<bool>,
}

pub static FOREIGN: OnceLock<ForeignCounts> = OnceLock::new();

/// Gives a variable its first value.
#[inline]
pub fn init(variable: &Variable, value: Option<Object>, on_refusal: OnRefusal) -> Option<Object> {
    write(value, on_refusal, |value| table::init(&variable.0, describe(value), || mark(value)))
}

pub fn store(variable: &Variable, value: Option<Object>, on_refusal: OnRefusal) -> Option<Object> {
    write(value, on_refusal, |value| table::store(&variable.0, describe(value), || mark(value)))
}

/// Code that comes with a bare root class may move its weak variables, so its objects get tickets. So do the runtime's
/// own, such as blocks, once there is such code.
#[inline]
fn describe(value: Option<Object>) -> Value {
    let flags = value.filter(|object| !object.is_tagged()).map(|object| object.class().flags()).unwrap_or_default();
    let wants_ticket =
        flags.contains(Flags::BARE_ROOT) || flags.contains(Flags::YIELDS_NAME) && upward::moves_weak_variables();
    // A class's flags are its metaclass's here.
    let is_permanent =
        flags.contains(Flags::PERMANENT_INSTANCES) || flags & (Flags::META | Flags::DYNAMIC) == Flags::META;
    let form = match (wants_ticket, is_permanent) {
        (false, _) => Form::Listed,
        (true, false) => Form::Ticket,
        (true, true) => Form::Permanent,
    };
    Value { address: value.map_or(0, Object::address), form }
}

/// Whether a weak variable's raw value stands for an object without being its address.
pub fn is_ticket(bits: usize) -> bool {
    ticket::Ticket::from_bits(bits).is_some()
}

#[inline(always)]
fn mark(value: Option<Object>) -> bool {
    if let Some(counter) = value.and_then(count::direct_counter) {
        return counter.mark_weak();
    }
    let Some((object, counter)) = value.zip(value.and_then(Counter::of)) else { return false };
    tsan::release(order_address(object));
    counter.mark_weak()
}

/// What ThreadSanitizer knows an object's weak references by.
fn order_address(object: Object) -> usize {
    object.address() + 3
}

#[inline]
fn write(value: Option<Object>, on_refusal: OnRefusal, assign: impl FnOnce(Option<Object>) -> bool) -> Option<Object> {
    let custom = value.filter(|&object| !object.is_tagged() && !count::has_default_counting(object));
    let is_allowed = custom.is_none_or(allows_weak_reference);
    let is_stored = assign(value.filter(|_| is_allowed)) && is_allowed;
    let object = value?;
    if !is_stored {
        if on_refusal == OnRefusal::Abort && !object.class().follows(Conventions::DYING_WEAK_IS_NIL) {
            fatal!(
                "Cannot form weak reference to instance ({object:p}) of class {}. It is possible that this object was \
                 over-released, or is in the process of deallocation.",
                Text(object.class().name())
            );
        }
        return None;
    }
    if custom.is_some()
        && !object.class().is_meta()
        && dispatch::responds(object.class(), sel!(c"_setWeaklyReferenced"))
    {
        // SAFETY: the method takes and returns nothing.
        unsafe { send!(object, c"_setWeaklyReferenced" => ()) }
    }
    value
}

fn allows_weak_reference(object: Object) -> bool {
    object.class().ensure_initialized();
    if dispatch::responds(object.class(), sel!(c"allowsWeakReference")) {
        // SAFETY: the method takes nothing and returns a BOOL.
        unsafe { send!(object, c"allowsWeakReference" => i8) != 0 }
    } else {
        FOREIGN.get().inspect(|foreign| (foreign.prepare_store)(object));
        true
    }
}

/// The variable's object, retained.
#[inline(always)]
pub fn load(variable: &Variable) -> Option<Object> {
    let retain = |address| {
        // SAFETY: the table keeps the object from being freed.
        let object = unsafe { Object::from_address(address) }?;
        count::direct_counter(object)?.retain_inline().then_some(object)
    };
    table::try_load(&variable.0, retain).or_else(|| load_in_general(variable))
}

#[inline(never)]
fn load_in_general(variable: &Variable) -> Option<Object> {
    let retain = |address| {
        // SAFETY: the table keeps the object from being freed.
        let object = unsafe { Object::from_address(address) }?;
        tsan::acquire(order_address(object));
        count::has_default_counting(object).then(|| root::try_retain(object).then_some(object))
    };
    loop {
        match table::load(&variable.0, retain) {
            Loaded::Object(Some(None), false) => {}
            Loaded::Object(Some(object), _) => return object,
            Loaded::Object(None, _) => return load_custom(variable),
            // SAFETY: the value is nil or tagged.
            Loaded::Other(value) => return unsafe { Object::from_address(value) },
        }
    }
}

#[inline(never)]
fn load_custom(variable: &Variable) -> Option<Object> {
    /// Deallocates its object once the table is unlocked, even if `-retain` has thrown.
    struct Orphan(Option<Object>);
    impl Drop for Orphan {
        fn drop(&mut self) {
            // SAFETY: an orphan has lost its last reference.
            self.0.take().into_iter().for_each(|object| unsafe { root::begin_dealloc(object) });
        }
    }

    // Finding a method may run +initialize or a resolver, so that is done between two visits to the table.
    let mut prepared: Option<(Class, bool)> = None;
    loop {
        let mut orphan = Orphan(None);
        let loaded = table::load(&variable.0, |address| {
            // SAFETY: the table keeps the object from being freed.
            let Some(object) = (unsafe { Object::from_address(address) }) else { return Ok(None) };
            match prepared.filter(|&(class, _)| class == object.class()) {
                None => Err(object.class()),
                // SAFETY: the method takes nothing and returns a BOOL.
                Some((_, true)) => Ok((unsafe { send!(object, c"retainWeakReference" => i8) } != 0).then_some(object)),
                Some((_, false)) => Ok(retain_unasked(object, &mut orphan.0)),
            }
        });
        drop(orphan);
        match loaded {
            Loaded::Object(Ok(None), false) => {}
            Loaded::Object(Ok(object), _) => return object,
            Loaded::Object(Err(class), _) => {
                class.ensure_initialized();
                prepared = Some((class, dispatch::responds(class, sel!(c"retainWeakReference"))));
            }
            // SAFETY: the value is nil or tagged.
            Loaded::Other(value) => return unsafe { Object::from_address(value) },
        }
    }
}

/// Retains an object whose class has no `-retainWeakReference`, under the table's lock. If the runtime's count falls to
/// zero meanwhile, the object is left in `orphan` for the caller to deallocate.
fn retain_unasked(object: Object, orphan: &mut Option<Object>) -> Option<Object> {
    if let Some(is_alive) = FOREIGN.get().and_then(|foreign| (foreign.try_retain)(object)) {
        return is_alive.then_some(object);
    }
    // Its -retain cannot fail. If that ends in the runtime's count, holding the count up makes it safe. The hold ends under
    // the lock, since it does not keep an object with a count of its own from dying.
    struct Hold<'a>(Object, &'a mut Option<Object>);
    impl Drop for Hold<'_> {
        fn drop(&mut self) {
            // SAFETY: a hold owns a reference.
            *self.1 = unsafe { root::release_was_last(self.0) }.then_some(self.0);
        }
    }
    let _hold = root::try_retain(object).then(|| Hold(object, orphan))?;
    upward::weak_load(object).map(count::retain)
}

/// Gives `to` its first value from `from`.
pub fn copy(to: &Variable, from: &Variable) {
    let allows = |value: Value| {
        // SAFETY: the table keeps the object from being freed.
        let object = unsafe { Object::from_address(value.address) };
        describe(object).form == value.form && object.and_then(count::direct_counter).is_some_and(Counter::mark_weak)
    };
    if table::copy(&to.0, &from.0, allows) {
        return;
    }
    let object = load(from);
    init(to, object, OnRefusal::StoreNil);
    if let Some(object) = object {
        // SAFETY: the load retained it.
        unsafe { count::release(object) };
    }
}

/// Gives `to` its first value from `from`, which may become nil.
#[inline]
pub fn transfer(to: &Variable, from: &Variable) {
    table::transfer(&to.0, &from.0);
}

#[inline]
pub fn destroy(variable: &Variable) {
    table::destroy(&variable.0);
}

/// Sets every variable that points at `object` to nil. It does not read the object.
#[inline(never)]
pub(super) fn clear(object: Object) {
    table::clear_if(object.address(), || true);
}

/// For a class that counts for itself: runs `release` while no weak load of the object can run, and clears the
/// object's weak references if it says that this was the last reference. `release` must not send `-dealloc`.
pub fn release_and_clear(object: Object, release: impl FnOnce() -> bool) -> bool {
    table::clear_if(object.address(), release)
}

#[cold]
fn report(fault: Fault) {
    const CAUSE: &str = "This is probably incorrect use of objc_storeWeak() and objc_loadWeak().";
    match fault {
        Fault::Unlisted { variable } => {
            inform!("Attempted to unregister unknown __weak variable at {variable:#x}. {CAUSE}");
        }
        Fault::Overwritten { variable, found, expected } => {
            inform!("__weak variable at {variable:#x} holds {found:#x} instead of {expected:#x}. {CAUSE}");
        }
    }
    if Opt::DebugWeakErrors.level() == Level::Fatal {
        std::process::abort();
    }
}
