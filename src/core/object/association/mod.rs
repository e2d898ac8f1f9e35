//! Associated objects.
//!
//! A value is retained or copied before the lock is taken and released after it is dropped, so its methods may use
//! associations. Keys are opaque, except that the many records of one selector are one key.

mod table;

pub use table::table_memory;

use super::Object;
use super::count::{self, counter::Counter};
use crate::core::class::Flags;
use crate::core::dispatch::{self, Name, selector};
use crate::sys::lock::STRIPES;
use crate::sys::log::Text;
use crate::sys::tsan;
use table::Stripe;

/// An `objc_AssociationPolicy`.
#[derive(Clone, Copy)]
pub struct Policy(pub usize);

impl Policy {
    const OWNS: usize = 1;
    const COPIES: usize = 2;
    const RETAINS_ON_GET: usize = 1 << 8;
    const AUTORELEASES_ON_GET: usize = 1 << 9;
    /// Outlives the owner's other values, and `objc_removeAssociatedObjects`.
    const SYSTEM: usize = 1 << 16;

    pub fn owns(self) -> bool {
        self.has(Policy::OWNS)
    }

    #[inline]
    fn has(self, bits: usize) -> bool {
        self.0 & bits == bits
    }
}

/// Under the assign policy the value may be any bits at all, so it is never read.
#[derive(Clone, Copy)]
pub struct Association {
    value: Object,
    policy: Policy,
}

impl Association {
    #[inline]
    fn acquire(value: Object, policy: Policy) -> Option<Self> {
        let value = if policy.has(Policy::OWNS | Policy::COPIES) {
            // SAFETY: -copy takes nothing and returns an object.
            unsafe { send!(value, c"copy" => Option<Object>) }?
        } else if policy.has(Policy::OWNS) {
            count::retain(value)
        } else {
            value
        };
        Some(Self { value, policy })
    }

    /// # Safety
    /// It has been taken out of the table, or never went in, and this is its one release.
    #[inline(always)]
    unsafe fn release(self) {
        if self.policy.has(Policy::OWNS) {
            // SAFETY: the caller's promise.
            unsafe { count::release(self.value) };
        }
    }
}

/// The key under which an association is stored.
#[inline(always)]
fn canonical(key: usize) -> usize {
    stored(key, selector::name_at(key))
}

/// The same, given the name of the selector at that address, if one is there.
#[inline(always)]
fn stored(key: usize, name: Option<Name>) -> usize {
    name.map_or(key, |name| name.own_record().as_ptr().addr())
}

#[inline(always)]
pub fn get(owner: Object, key: usize) -> Option<Object> {
    let stored_key = || Some(stored(key, selector::noted_name_at(key)?));
    match table::peek(owner.address(), key, stored_key).filter(|_| !tsan::is_present()) {
        Some(None) => None,
        Some(Some(found)) if found.policy.0 & (Policy::RETAINS_ON_GET | Policy::AUTORELEASES_ON_GET) == 0 => {
            Some(found.value)
        }
        _ => get_locked(owner, key),
    }
}

#[inline(never)]
fn get_locked(owner: Object, key: usize) -> Option<Object> {
    let stored_key = canonical(key);
    let mut locked = count::LockedRetain::default();
    loop {
        let mut stripe = Stripe::lock(owner.address());
        let Association { mut value, policy } = stripe
            .get(owner.address(), stored_key)
            .or_else(|| (key != stored_key).then(|| stripe.get(owner.address(), key))?)?;
        if !owner.is_tagged() {
            tsan::acquire(order_address(owner));
        }
        if policy.has(Policy::RETAINS_ON_GET) {
            let Some(retained) = locked.retain(value, stripe) else { continue };
            value = retained;
        } else {
            drop(stripe);
        }
        let autoreleases = policy.has(Policy::AUTORELEASES_ON_GET);
        // SAFETY: the promise made to `set`.
        return Some(if autoreleases { unsafe { count::autorelease(value) } } else { value });
    }
}

/// What ThreadSanitizer knows an owner's associations by.
fn order_address(owner: Object) -> usize {
    owner.address() + 2
}

/// A nil value removes the association.
///
/// # Safety
/// A policy that autoreleases on a get also retains on it.
pub unsafe fn set(owner: Object, key: usize, value: Option<Object>, policy: Policy) {
    let class = owner.class();
    if class.realize().flags().contains(Flags::FORBIDS_ASSOCIATIONS) {
        fatal!(
            "objc_setAssociatedObject called on instance ({owner:p}) of class {} which does not allow associated objects",
            Text(class.name())
        );
    }
    let new = value.and_then(|value| Association::acquire(value, policy));
    if !owner.is_tagged() {
        tsan::release(order_address(owner));
    }
    let stored_key = canonical(key);
    let mut stripe = Stripe::lock(owner.address());
    let is_first = !stripe.has_any(owner.address());
    // A selector is stored as it is if it was used before its file registered.
    let early = if is_first || stored_key == key { None } else { stripe.replace(owner.address(), key, None) };
    let old = stripe.replace(owner.address(), stored_key, new);
    drop(stripe);
    if is_first && new.is_some() {
        note_first(owner);
    }
    for removed in [old, early].into_iter().flatten() {
        // SAFETY: the table no longer has it.
        unsafe { removed.release() };
    }
}

/// Marks the owner, so that its death looks here. One that may die without the runtime's knowledge is told too.
fn note_first(owner: Object) {
    let Some(counter) = Counter::of(owner) else { return };
    counter.mark_associations();
    let class = owner.class();
    if !count::has_default_counting(owner)
        && !class.is_meta()
        && dispatch::responds(class, sel!(c"_noteAssociatedObjects"))
    {
        // SAFETY: the method takes and returns nothing.
        unsafe { send!(owner, c"_noteAssociatedObjects" => ()) }
    }
}

/// Removes every association but the system's.
pub fn remove_all(owner: Object) {
    let (mut stripe, mut removed, mut kept) = (Stripe::lock(owner.address()), Removed::default(), Vec::new());
    stripe.take(owner.address(), |key, association| match association.policy.has(Policy::SYSTEM) {
        true => kept.push((key, association)),
        false => removed.push(association),
    });
    for (key, association) in kept {
        stripe.replace(owner.address(), key, Some(association));
    }
    drop(stripe);
    // SAFETY: the table no longer has them.
    unsafe { removed.release() };
}

/// Associations that are out of the table. Most owners have one, which needs no list.
#[derive(Default)]
struct Removed {
    first: Option<Association>,
    rest: Vec<Association>,
}

impl Removed {
    #[inline(always)]
    fn push(&mut self, association: Association) {
        match self.first {
            None if !association.policy.has(Policy::SYSTEM) => self.first = Some(association),
            _ => self.rest.push(association),
        }
    }

    /// The system's go last.
    ///
    /// # Safety
    /// As for [`Association::release`].
    #[inline(always)]
    unsafe fn release(mut self) {
        // SAFETY: the caller's promise.
        let release = |association: Association| unsafe { association.release() };
        self.first.inspect(|&first| release(first));
        if !self.rest.is_empty() {
            self.rest.sort_by_key(|association| association.policy.has(Policy::SYSTEM));
            self.rest.into_iter().for_each(release);
        }
    }
}

/// Releases the values of a dying owner, and any that their deaths give it. It does not read the owner.
#[inline(never)]
#[doc(alias("_object_remove_associations"))]
pub(super) fn clear(owner: Object) {
    /// A value's `-dealloc` may call the lazy getter that makes its like, without end. objc4 stops after one round.
    const ROUNDS: usize = 8;
    for _ in 0..ROUNDS {
        let mut removed = Removed::default();
        Stripe::lock(owner.address()).take(owner.address(), |_, association| removed.push(association));
        // SAFETY: the table no longer has them.
        unsafe { removed.release() };
        if table::has_none(owner.address()) {
            return;
        }
    }
    // What is left cannot be released, and must not pass to the next object at this address.
    Stripe::lock(owner.address()).take(owner.address(), |_, _| ());
}

/// The owner, key, value and policy of every association.
///
/// # Safety
/// Neither object need be alive, so the caller uses only their addresses.
pub unsafe fn all() -> Vec<(Object, usize, Object, Policy)> {
    let rows = (0..STRIPES).flat_map(|index| Stripe::lock_index(index).all());
    // SAFETY: the caller's promise.
    rows.filter_map(|(owner, key, held)| Some((unsafe { Object::from_address(owner) }?, key, held.value, held.policy)))
        .collect()
}
