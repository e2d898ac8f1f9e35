//! Method caches: what an entry means, and keeping entries true as methods change.
//!
//! Fills and changes hold the runtime lock, so a fill never stores an answer that a finished change has outdated.
//!
//! | value | meaning |
//! |---|---|
//! | 0 | look it up |
//! | 1 | no method, and the resolver has had its turn |
//! | 2 | no method; the resolver was not asked |
//! | other | the IMP |
//!
//! The answer for an intercepted name is *hidden*: its key is one more than the name, so the messengers miss it.

pub mod misses;
pub mod table;

use super::selector::Marks;
use super::{Imp, Name, Sel, interception};
use crate::core::class::memo;
use crate::core::class::{Class, Flags, Method, Realized, tree};
use crate::core::runtime::Runtime;
use crate::sys::Map;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Release;

/// Every class record in the default format starts out pointing here.
#[unsafe(export_name = "_objc_empty_cache")]
pub static EMPTY: table::Table = table::Table::empty();

/// The highest value that is not an IMP.
pub const LAST_MARKER: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Unknown,
    Absent { resolver_asked: bool },
    Imp(Imp),
}

impl Entry {
    /// # Safety
    /// `value` was read from a cache.
    #[inline]
    unsafe fn from_value(value: usize) -> Entry {
        match value {
            // SAFETY: a cache holds only markers and the addresses of IMPs.
            _ if value > LAST_MARKER => Entry::Imp(unsafe { Imp::new(std::ptr::with_exposed_provenance(value)) }),
            table::UNKNOWN => Entry::Unknown,
            _ => Entry::Absent { resolver_asked: value == 1 },
        }
    }

    fn value(self) -> usize {
        match self {
            Entry::Imp(imp) if imp.address() > LAST_MARKER => imp.address(),
            Entry::Imp(_) | Entry::Unknown => table::UNKNOWN,
            Entry::Absent { resolver_asked } => 2 - usize::from(resolver_asked),
        }
    }

    /// A method without an IMP stays unknown, since giving it one must take effect.
    pub fn of(method: Method) -> Entry {
        method.imp().map_or(Entry::Unknown, Entry::Imp)
    }
}

/// Each method that some cache was filled from. Changing any other touches no cache.
pub type Sources = Map<Method, Source>;

pub struct Source {
    owner: Realized,
    /// Whether a subclass of the owner may have an entry for it.
    inherited: bool,
    /// The entries that held it when its IMP last changed.
    holders: Option<Box<Holders>>,
}

/// Spares a method that changes again and again, as under a mock, the walk through its class's family.
struct Holders {
    /// They are right while `Runtime::cache_edits` has this value.
    as_of: u64,
    values: Vec<&'static AtomicUsize>,
}

/// What the messengers see. A selector that is not interned yet is unknown to every cache.
#[inline]
pub fn get(class: Class, selector: Sel) -> Entry {
    // SAFETY: it is the cache's.
    unsafe { Entry::from_value(class.cache().get(selector.key().addr())) }
}

/// [`get`], which also sees a hidden answer.
#[inline]
pub fn find(class: Class, name: Name) -> Entry {
    // SAFETY: it is the cache's.
    unsafe { Entry::from_value(class.cache().get(key_of(name))) }
}

#[inline]
fn key_of(name: Name) -> usize {
    name.key().expose_provenance() + usize::from(interception::applies_to(name))
}

/// Takes every class's answer for a name out of the messengers' sight, as the name comes to be intercepted.
pub(super) fn hide(name: Name, runtime: &mut Runtime) {
    runtime.cache_edits += 1;
    for class in tree::roots(runtime).flat_map(|root| tree::family(root, runtime)) {
        if get(*class, name.own_record()) != Entry::Unknown {
            // SAFETY: writers hold the runtime lock.
            unsafe { class.cache().set(name.key().addr(), table::UNKNOWN) };
        }
    }
}

pub fn entries(class: Class) -> impl Iterator<Item = (Name, Entry)> {
    class.cache().entries().map(|(key, value)| {
        // SAFETY: only names are stored as keys, and the value is the cache's.
        unsafe { (Name::from_key(std::ptr::with_exposed_provenance(key & !1)), Entry::from_value(value)) }
    })
}

/// Does nothing until the class's `+initialize` has ended, so that other threads keep taking the path that waits.
#[doc(alias("log_and_fill_cache"))]
pub fn fill(class: Realized, name: Name, entry: Entry, runtime: &mut Runtime) {
    runtime.cache_edits += 1;
    if class.flags().contains(Flags::INITIALIZED) {
        name.mark(Marks::CACHED);
        // SAFETY: writers hold the runtime lock.
        unsafe { class.cache().set(key_of(name), entry.value()) };
    }
}

/// Must precede a fill of `user`'s cache from `owner`'s method.
pub fn note_source(user: Realized, owner: Realized, method: Method, runtime: &mut Runtime) {
    runtime.cached_methods.entry(method).or_insert(Source { owner, inherited: false, holders: None }).inherited |=
        user != owner;
}

/// After `method` got another IMP.
pub fn imp_changed(method: Method, runtime: &mut Runtime) {
    crate::upward::methods_changed();
    misses::reopen_all(runtime);
    let Some(source) = runtime.cached_methods.get_mut(&method) else { return };
    let value = Entry::of(method).value();
    let (owner, is_inherited) = (source.owner, source.inherited);
    if source.holders.as_ref().is_none_or(|holders| holders.as_of != runtime.cache_edits) {
        if !is_inherited {
            return refresh(owner, method.name(), runtime);
        }
        let values = holders_of(method, owner, runtime);
        let holders = Box::new(Holders { as_of: runtime.cache_edits, values });
        runtime.cached_methods.entry(method).and_modify(|source| source.holders = Some(holders));
    }
    runtime.cached_methods[&method]
        .holders
        .iter()
        .flat_map(|holders| &holders.values)
        .for_each(|it| it.store(value, Release));
}

/// The value of each entry in `owner`'s family for which `method` is the answer.
fn holders_of(method: Method, owner: Realized, runtime: &mut Runtime) -> Vec<&'static AtomicUsize> {
    let (name, mut values) = (method.name(), Vec::new());
    let key = key_of(name);
    if owner.own_method(name, runtime) == Some(method) {
        tree::visit(owner, runtime, |class, runtime| {
            let mut between = class.ancestry().take_while(|&it| it != owner);
            values
                .extend(class.cache().value(key).filter(|_| between.all(|it| it.own_method(name, runtime).is_none())));
        });
    }
    values
}

/// After `class` got these methods.
pub fn methods_added(class: Realized, methods: impl Iterator<Item = Method>, runtime: &mut Runtime) {
    crate::upward::methods_changed();
    misses::reopen(class, runtime);
    memo::drop_answers(memo::Kind::Method, runtime);
    let names: Vec<Name> = methods.map(Method::name).filter(|name| name.marks().contains(Marks::CACHED)).collect();
    if !names.is_empty() {
        runtime.cache_edits += 1;
        refresh_family(class, &names, runtime);
    }
}

/// Empties the caches of `top` and its subclasses.
#[doc(alias("flushCaches"))]
pub fn flush(top: Realized, runtime: &mut Runtime) {
    runtime.cache_edits += 1;
    misses::reopen_all(runtime);
    crate::upward::methods_changed();
    // SAFETY: writers hold the runtime lock.
    tree::family(top, runtime).for_each(|class| unsafe { class.cache().forget_all() });
}

/// Entries are rewritten and not dropped, so that warm sends stay warm.
fn refresh_family(top: Realized, names: &[Name], runtime: &mut Runtime) {
    tree::visit(top, runtime, |class, runtime| names.iter().for_each(|&name| refresh(class, name, runtime)));
}

fn refresh(class: Realized, name: Name, runtime: &mut Runtime) {
    if find(*class, name) != Entry::Unknown {
        let entry = class.find_method(name, runtime).map_or(Entry::Unknown, |(owner, method)| {
            note_source(class, owner, method, runtime);
            Entry::of(method)
        });
        fill(class, name, entry, runtime);
    }
}
