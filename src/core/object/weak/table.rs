//! Which weak variables point at which object.
//!
//! A variable that holds an object's address is listed under that address, and changes only under that address's
//! stripe lock. An object is cleared from here before its memory is freed. So a thread that holds the lock and still
//! finds the address in the variable may touch the object.

use crate::core::object::address_map::AddressMap;
use crate::core::object::tagged::TAG_MASK;
use crate::sys::lock::{Rank, Striped};
use crate::sys::sync::AtomicUsize;
use crate::sys::sync::Ordering::{Acquire, Relaxed, Release};

/// A weak variable. It must not move or vanish while it is listed.
pub type Variable = AtomicUsize;

/// For each object, the addresses of its variables.
type Stripe = AddressMap<AddressMap<()>>;

static TABLE: Striped<Stripe, { Rank::Weak as u16 }> = Striped::new();

/// A variable was written without the runtime.
pub enum Fault {
    Unlisted { variable: usize },
    Overwritten { variable: usize, found: usize, expected: usize },
}

/// Nil and tagged pointers never die, so they are not listed.
#[inline]
fn is_listed(value: usize) -> bool {
    value != 0 && value & TAG_MASK == 0
}

#[inline]
fn address_of(variable: &Variable) -> usize {
    std::ptr::from_ref(variable) as usize
}

#[inline]
fn list(stripe: &mut Stripe, object: usize, variable: &Variable) {
    let Some(variables) = stripe.get_mut(object) else {
        let mut variables = AddressMap::default();
        variables.add(address_of(variable), ());
        return stripe.add(object, variables);
    };
    if variables.get_mut(address_of(variable)).is_none() {
        variables.add(address_of(variable), ());
    }
}

fn unlist(stripe: &mut Stripe, object: usize, variable: &Variable) {
    let Some(variables) = stripe.get_mut(object) else { return };
    if variables.remove(address_of(variable)).is_none() {
        super::report(Fault::Unlisted { variable: address_of(variable) });
    }
    if variables.is_empty() {
        stripe.remove(object);
    }
}

/// Lists and writes the variable if `mark` accepts the object, and otherwise writes nil.
#[inline]
fn assign(stripe: &mut Stripe, variable: &Variable, value: usize, mark: impl FnOnce() -> bool) -> bool {
    let is_accepted = !is_listed(value) || mark();
    if is_accepted && is_listed(value) {
        list(stripe, value, variable);
    }
    variable.store(if is_accepted { value } else { 0 }, Release);
    is_accepted
}

/// Gives a variable its first value. `mark` runs under the lock, and may refuse the object.
#[inline]
pub fn init(variable: &Variable, value: usize, mark: impl FnOnce() -> bool) -> bool {
    if !is_listed(value) {
        variable.store(value, Release);
        return true;
    }
    assign(&mut TABLE.lock(value), variable, value, mark)
}

/// Replaces a variable's value. `mark` runs under the lock, and may refuse the object.
pub fn store(variable: &Variable, value: usize, mark: impl FnOnce() -> bool) -> bool {
    // Stores that race on a variable with no object in it meet at the stripe of the variable's own address.
    let key = |value| if is_listed(value) { value } else { address_of(variable) };
    loop {
        let old = variable.load(Acquire);
        let (mut old_stripe, mut new_stripe) =
            TABLE.lock_two(key(old), key(if is_listed(value) { value } else { old }));
        if variable.load(Relaxed) != old {
            continue;
        }
        if is_listed(old) {
            unlist(&mut old_stripe, old, variable);
        }
        return assign(new_stripe.as_deref_mut().unwrap_or(&mut old_stripe), variable, value, mark);
    }
}

/// Runs `action` on the variable's object while that cannot be cleared. `Err` carries a value that is not listed.
#[inline]
fn with_object<R>(variable: &Variable, action: impl FnOnce(&mut Stripe, usize) -> R) -> Result<R, usize> {
    loop {
        let value = variable.load(Acquire);
        if !is_listed(value) {
            return Err(value);
        }
        let mut stripe = TABLE.lock(value);
        if variable.load(Relaxed) == value {
            return Ok(action(&mut stripe, value));
        }
    }
}

/// Runs `retain` on the variable's object while that cannot be freed. `Err` carries nil or a tagged pointer.
#[inline]
pub fn load<R>(variable: &Variable, retain: impl FnOnce(usize) -> R) -> Result<R, usize> {
    with_object(variable, |_, object| retain(object))
}

/// [`load`], if the lock is this thread's for the asking and the variable holds an object.
#[inline(always)]
pub fn load_inline<R>(variable: &Variable, retain: impl FnOnce(usize) -> Option<R>) -> Option<R> {
    let value = Some(variable.load(Relaxed)).filter(|&value| is_listed(value))?;
    let _stripe = TABLE.lock_if_biased(value)?;
    if variable.load(Relaxed) == value { retain(value) } else { None }
}

/// Forgets a variable, and leaves its bits as they are.
#[inline]
pub fn destroy(variable: &Variable) {
    _ = with_object(variable, |stripe, object| unlist(stripe, object, variable));
}

/// Gives `to` its first value from `from`, which becomes nil if it held an object.
pub fn transfer(to: &Variable, from: &Variable) {
    let moved = with_object(from, |stripe, object| {
        unlist(stripe, object, from);
        from.store(0, Release);
        assign(stripe, to, object, || true);
    });
    if let Err(value) = moved {
        to.store(value, Release);
    }
}

/// Runs `is_dying` under the object's lock, and if it says yes sets every variable that points at the object to nil.
#[inline]
pub fn clear_if(object: usize, is_dying: impl FnOnce() -> bool) -> bool {
    let mut stripe = TABLE.lock(object);
    if !is_dying() {
        return false;
    }
    stripe.remove(object).unwrap_or_default().for_each(|address, ()| {
        // SAFETY: a variable outlives its listing.
        let variable = unsafe { &*(address as *const Variable) };
        match variable.load(Relaxed) {
            0 => {}
            found if found == object => variable.store(0, Release),
            found => super::report(Fault::Overwritten { variable: address, found, expected: object }),
        }
    });
    true
}
