//! Which weak variables refer to which object.
//!
//! A variable refers in one of two ways. It holds the object's address, as in objc4, and is then *listed* under that
//! address so that it can be cleared. Or it holds a [ticket](super::ticket), which is revoked instead; the runtime then
//! never touches the variable unasked, so a program may move it.
//!
//! Either is under the lock of the object's stripe, and an object is cleared from here before its memory is freed. So a
//! thread that holds the lock and still finds the object through the variable may touch the object.

use super::ticket::{Ticket, Tickets};
use crate::core::object::address_map::AddressMap;
use crate::core::object::tagged::TAG_MASK;
use crate::sys::lock::{Rank, Striped};
use crate::sys::sync::Ordering::{AcqRel, Acquire, Relaxed, Release};
use crate::sys::sync::{AtomicUsize, fence};

/// A weak variable. It must not move or vanish while it is listed.
pub type Variable = AtomicUsize;

#[derive(Default)]
struct Stripe {
    objects: AddressMap<Referrers>,
    tickets: Tickets,
}

#[derive(Default)]
struct Referrers {
    /// The addresses of the listed variables.
    variables: AddressMap<()>,
    ticket: Option<Ticket>,
}

/// What is to be stored in a variable.
#[derive(Clone, Copy)]
pub struct Value {
    /// Nil, a tagged pointer or an object.
    pub address: usize,
    pub form: Form,
}

/// How a variable refers to an object.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// By its address, and the variable is listed for clearing.
    Listed,
    Ticket,
    /// By its address alone, since the object never dies.
    Permanent,
}

#[doc(alias("weak_table_t"))]
type Table = Striped<Stripe, { Rank::Weak as u16 }>;

static TABLE: Table = Table::new();

/// A variable was written without the runtime.
pub enum Fault {
    Unlisted { variable: usize },
    Overwritten { variable: usize, found: usize, expected: usize },
}

/// Whether a value is an object's address. Nil and tagged pointers never die, so the table does not know them.
#[inline]
fn is_listed(value: usize) -> bool {
    value != 0 && value & TAG_MASK == 0 && Ticket::from_bits(value).is_none()
}

#[inline]
fn address_of(variable: &Variable) -> usize {
    std::ptr::from_ref(variable) as usize
}

/// The object's entry stays until it dies, for its next variable.
#[inline(always)]
fn unlist(stripe: &mut Stripe, object: usize, variable: &Variable) {
    let Some(Referrers { variables, .. }) = stripe.objects.get_mut(object) else { return };
    if variables.remove(address_of(variable)).is_none() && !variables.is_empty() {
        super::report(Fault::Unlisted { variable: address_of(variable) });
    }
}

/// What the variable must hold to refer to the value, for which it is listed if need be. Nil if `mark` refuses the object.
#[inline(always)]
fn enter(stripe: &mut Stripe, variable: &Variable, value: Value, mark: impl FnOnce() -> bool) -> usize {
    if !is_listed(value.address) || value.form == Form::Permanent {
        return value.address;
    }
    if !mark() {
        return 0;
    }
    let referrers = stripe.objects.get_or_default(value.address);
    if value.form == Form::Ticket {
        return referrers
            .ticket
            .get_or_insert_with(|| stripe.tickets.issue(Table::index(value.address), value.address))
            .bits();
    }
    referrers.variables.get_or_default(address_of(variable));
    value.address
}

/// Gives a variable its first value. `mark` runs under the lock, and may refuse the object, which gives false.
#[inline]
pub fn init(variable: &Variable, value: Value, mark: impl FnOnce() -> bool) -> bool {
    let mut stripe = is_listed(value.address).then(|| TABLE.lock(value.address));
    let bits = stripe.as_mut().map_or(value.address, |stripe| enter(stripe, variable, value, mark));
    variable.store(bits, Release);
    bits != 0 || value.address == 0
}

/// Replaces a variable's value. `mark` runs under the lock, and may refuse the object, which gives false.
#[inline]
pub fn store(variable: &Variable, value: Value, mark: impl Fn() -> bool) -> bool {
    loop {
        let old = variable.load(Acquire);
        let stored = if is_listed(old) {
            replace_listed(variable, old, value, &mark)
        } else {
            replace_unlisted(variable, old, value, &mark)
        };
        if let Some(bits) = stored {
            return bits != 0 || value.address == 0;
        }
    }
}

/// Gives what it has stored, or `None` if the variable no longer holds `old`.
#[inline(always)]
fn replace_listed(variable: &Variable, old: usize, value: Value, mark: impl FnOnce() -> bool) -> Option<usize> {
    let (mut old_stripe, mut new_stripe) =
        TABLE.lock_two(old, if is_listed(value.address) { value.address } else { old });
    (variable.load(Relaxed) == old).then(|| {
        unlist(&mut old_stripe, old, variable);
        let bits = enter(new_stripe.as_deref_mut().unwrap_or(&mut old_stripe), variable, value, mark);
        variable.store(bits, Release);
        bits
    })
}

/// The same for a variable that no lock guards, so that racing stores meet at the variable itself.
#[inline(always)]
fn replace_unlisted(variable: &Variable, old: usize, value: Value, mark: impl FnOnce() -> bool) -> Option<usize> {
    let mut stripe = is_listed(value.address).then(|| TABLE.lock(value.address));
    // Another store may have listed the variable under this very object, and that must not be undone below.
    if variable.load(Relaxed) != old {
        return None;
    }
    let bits = stripe.as_mut().map_or(value.address, |stripe| enter(stripe, variable, value, mark));
    if variable.compare_exchange(old, bits, AcqRel, Relaxed).is_ok() {
        return Some(bits);
    }
    stripe.as_mut().filter(|_| is_listed(bits)).map(|stripe| unlist(stripe, bits, variable)).and(None)
}

/// Runs `action` on a listed variable's object while that cannot be cleared. `Err` carries any other value.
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

/// What [`load`] found.
pub enum Loaded<R> {
    /// The result of `retain`, and whether the variable still referred to that object afterwards. A store need not wait
    /// for a ticket's lock, and its old object may die at once, so a failed retain means nil only if it did.
    Object(R, bool),
    /// Nil or a tagged pointer.
    Other(usize),
}

/// Runs `retain` on the variable's object while that cannot be freed.
#[inline]
pub fn load<R>(variable: &Variable, mut retain: impl FnMut(usize) -> R) -> Loaded<R> {
    loop {
        let value = match with_object(variable, |_, object| retain(object)) {
            Err(value) => value,
            Ok(result) => return Loaded::Object(result, true),
        };
        let Some(ticket) = Ticket::from_bits(value) else { return Loaded::Other(value) };
        let stripe = TABLE.lock_index(ticket.stripe());
        if let Some(object) = stripe.tickets.redeem(ticket) {
            let result = retain(object);
            fence(Acquire);
            return Loaded::Object(result, variable.load(Relaxed) == value);
        }
        // If the variable has moved on, its object may be alive.
        if variable.compare_exchange(value, 0, Acquire, Acquire).is_ok() {
            return Loaded::Other(0);
        }
    }
}

/// One try at [`load`], which is short enough to inline. `None` leaves it to that.
#[inline(always)]
pub fn try_load<R>(variable: &Variable, retain: impl FnOnce(usize) -> Option<R>) -> Option<R> {
    let value = variable.load(Acquire);
    if let Some(ticket) = Ticket::from_bits(value) {
        let stripe = TABLE.lock_index(ticket.stripe());
        return retain(stripe.tickets.redeem(ticket)?);
    }
    let _stripe = is_listed(value).then(|| TABLE.lock(value))?;
    (variable.load(Relaxed) == value).then(|| retain(value))?
}

/// Forgets a variable, and leaves its bits as they are.
#[inline]
pub fn destroy(variable: &Variable) {
    _ = with_object(variable, |stripe, object| unlist(stripe, object, variable));
}

/// Gives `to` its first value from `from`, if `allows` says that the object may have one more variable of that form, and
/// otherwise gives false. That runs under the lock.
#[inline]
pub fn copy(to: &Variable, from: &Variable, allows: impl Fn(Value) -> bool) -> bool {
    let list = |stripe: &mut Stripe, address| {
        let value = Value { address, form: Form::Listed };
        allows(value).then(|| to.store(enter(stripe, to, value, || true), Release)).is_some()
    };
    with_object(from, list).unwrap_or_else(|bits| {
        let is_valid = |ticket: Ticket| {
            let stripe = TABLE.lock_index(ticket.stripe());
            stripe.tickets.redeem(ticket).is_some_and(|address| allows(Value { address, form: Form::Ticket }))
        };
        Ticket::from_bits(bits).is_none_or(is_valid).then(|| to.store(bits, Release)).is_some()
    })
}

/// Gives `to` its first value from `from`, which becomes nil if it held an object.
pub fn transfer(to: &Variable, from: &Variable) {
    let moved = with_object(from, |stripe, object| {
        let form = if stripe.objects.get_mut(object).is_some() { Form::Listed } else { Form::Permanent };
        unlist(stripe, object, from);
        from.store(0, Release);
        to.store(enter(stripe, to, Value { address: object, form }, || true), Release);
    });
    if let Err(value) = moved {
        to.store(value, Release);
        if Ticket::from_bits(value).is_some() {
            _ = from.compare_exchange(value, 0, Release, Relaxed);
        }
    }
}

/// Runs `is_dying` under the object's lock, and if it says yes sets every variable that points at the object to nil.
#[inline]
pub fn clear_if(object: usize, is_dying: impl FnOnce() -> bool) -> bool {
    let mut stripe = TABLE.lock(object);
    if !is_dying() {
        return false;
    }
    let Referrers { variables, ticket } = stripe.objects.remove(object).unwrap_or_default();
    ticket.inspect(|&ticket| stripe.tickets.revoke(ticket));
    variables.for_each(|address, ()| {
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

/// The address of every listed variable.
pub fn listed_variables() -> Vec<usize> {
    let mut all = Vec::new();
    for index in 0..crate::sys::lock::STRIPES {
        for (_, referrers) in TABLE.lock_index(index).objects.iter() {
            all.extend(referrers.variables.iter().map(|(address, ())| address));
        }
    }
    all
}
