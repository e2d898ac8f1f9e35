//! Associated objects.
//!
//! A value is retained or copied before the lock is taken and released after it is dropped, so its methods may use
//! associations. Keys are opaque, except that the many records of one selector are one key.

use super::Object;
use super::address_map::AddressMap;
use super::count::{self, counter::Counter};
use crate::core::class::Flags;
use crate::core::dispatch::{self, selector};
use crate::sys::lock::{Rank, STRIPES, Striped};
use crate::sys::log::Text;
use crate::sys::tsan;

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
struct Association {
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

    #[inline(always)]
    fn release(self) {
        if self.policy.has(Policy::OWNS) {
            count::release(self.value);
        }
    }
}

type Associations = AddressMap<Association>;

#[doc(alias("AssociationsManager"))]
static TABLE: Striped<AddressMap<Associations>, { Rank::Association as u16 }> = Striped::new();

/// The key under which an association is stored.
#[inline(never)]
fn canonical(key: usize) -> usize {
    selector::name_at(key).map_or(key, |name| name.own_record().as_ptr().addr())
}

#[inline]
fn find(associations: &mut Associations, key: usize) -> Option<Association> {
    associations.get_mut(key).copied().or_else(|| associations.get_mut(canonical(key)).copied())
}

pub fn get(owner: Object, key: usize) -> Option<Object> {
    let mut locked = count::LockedRetain::default();
    loop {
        let mut stripe = TABLE.lock(owner.address());
        let Association { mut value, policy } = find(stripe.get_mut(owner.address())?, key)?;
        if !owner.is_tagged() {
            tsan::acquire(order_address(owner));
        }
        if policy.has(Policy::RETAINS_ON_GET) {
            let Some(retained) = locked.retain(value, stripe) else { continue };
            value = retained;
        } else {
            drop(stripe);
        }
        return Some(if policy.has(Policy::AUTORELEASES_ON_GET) { count::autorelease(value) } else { value });
    }
}

/// What ThreadSanitizer knows an owner's associations by.
fn order_address(owner: Object) -> usize {
    owner.address() + 2
}

/// A nil value removes the association.
pub fn set(owner: Object, key: usize, value: Option<Object>, policy: Policy) {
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
    let mut stripe = TABLE.lock(owner.address());
    if let Some(associations) = stripe.get_mut(owner.address()) {
        let old = exchange(associations, key, new);
        if associations.is_empty() {
            stripe.remove(owner.address());
        }
        drop(stripe);
        if let Some(old) = old {
            old.release();
        }
    } else if let Some(new) = new {
        let mut associations = Associations::default();
        associations.add(canonical(key), new);
        stripe.add(owner.address(), associations);
        drop(stripe);
        note_first(owner);
    }
}

#[inline]
fn exchange(associations: &mut Associations, key: usize, new: Option<Association>) -> Option<Association> {
    if let (Some(old), Some(new)) = (associations.get_mut(key), new) {
        return Some(std::mem::replace(old, new));
    }
    let key = canonical(key);
    let old = associations.remove(key);
    if let Some(new) = new {
        associations.add(key, new);
    }
    old
}

/// Marks the owner, so that its death looks here. One that may die without the runtime's knowledge is told too.
fn note_first(owner: Object) {
    let Some(counter) = Counter::of(owner) else { return };
    counter.mark_associations();
    let class = owner.class();
    if !matches!(counter, Counter::Trailer(_))
        && !count::has_default_counting(owner)
        && !class.is_meta()
        && dispatch::responds(class, sel!(c"_noteAssociatedObjects"))
    {
        // SAFETY: the method takes and returns nothing.
        unsafe { send!(owner, c"_noteAssociatedObjects" => ()) }
    }
}

/// Removes every association but the system's.
pub fn remove_all(owner: Object) {
    let mut stripe = TABLE.lock(owner.address());
    let (mut kept, mut removed) = (Associations::default(), Vec::new());
    stripe.remove(owner.address()).unwrap_or_default().for_each(|key, association| {
        if association.policy.has(Policy::SYSTEM) { kept.add(key, association) } else { removed.push(association) }
    });
    if !kept.is_empty() {
        stripe.add(owner.address(), kept);
    }
    drop(stripe);
    removed.into_iter().for_each(Association::release);
}

/// Releases the values of a dying owner, and any that their deaths give it. It does not read the owner.
#[inline(never)]
#[doc(alias("_object_remove_associations"))]
pub(super) fn clear(owner: Object) {
    /// A value's `-dealloc` may call the lazy getter that makes its like, without end. objc4 stops after one round.
    const ROUNDS: usize = 8;
    for _ in 0..ROUNDS {
        let Some(associations) = TABLE.lock(owner.address()).remove(owner.address()) else { return };
        let mut last = Vec::new();
        associations.for_each(|_, association| {
            if association.policy.has(Policy::SYSTEM) { last.push(association) } else { association.release() }
        });
        last.into_iter().for_each(Association::release);
    }
    // What is left cannot be released, and must not pass to the next object at this address.
    TABLE.lock(owner.address()).remove(owner.address());
}

/// The owner, key, value and policy of every association. Neither object need be alive.
pub fn all() -> Vec<(Object, usize, Object, Policy)> {
    let mut all = Vec::new();
    for index in 0..STRIPES {
        for (owner, associations) in TABLE.lock_index(index).iter() {
            // SAFETY: the caller does not read the owner.
            let owner = unsafe { Object::from_address(owner) };
            all.extend(associations.iter().filter_map(|(key, held)| Some((owner?, key, held.value, held.policy))));
        }
    }
    all
}

/// The static memory from which every value can be reached, whether or not its owner can.
pub fn table_memory() -> std::ops::Range<usize> {
    let start = (&raw const TABLE).addr();
    start..start + size_of_val(&TABLE)
}
