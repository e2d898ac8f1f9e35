//! Looking into method caches, and emptying them.

use std::ffi::c_int;

use crate::core::class::{Class, Realized, tree};
use crate::core::dispatch::cache::{self, Entry};
use crate::core::dispatch::{Imp, Sel};
use crate::core::runtime::Runtime;
use crate::sys::memory;

/// C's `objc_imp_cache_entry`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ImpCacheEntry {
    pub sel: Option<Sel>,
    pub imp: Option<Imp>,
}

/// The methods that the class has cached, in no order. Free the array.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_copyImpCache(class: Option<Class>, count: *mut c_int) -> *mut ImpCacheEntry {
    let _fills_wait = Runtime::lock();
    let entries: Vec<_> = (class.into_iter().flat_map(cache::entries))
        .filter_map(|(name, entry)| match entry {
            Entry::Imp(imp) => Some(ImpCacheEntry { sel: Some(name.selector()), imp: Some(imp) }),
            Entry::Unknown | Entry::Absent { .. } => None,
        })
        .collect();
    // SAFETY: the API's contract.
    if let Some(count) = unsafe { count.as_mut() } {
        *count = entries.len() as c_int;
    }
    memory::copy_list(&entries)
}

/// Empties the caches of a class, its metaclass and their subclasses; for Nil, of all classes. Resolvers are then asked
/// again. No change made through the public API needs it.
/// @header objc-internal.h
#[unsafe(no_mangle)]
pub extern "C" fn _objc_flush_caches(class: Option<Class>) {
    let runtime = &mut Runtime::lock();
    let tops: Vec<Realized> = match class.map(Class::realized) {
        None => tree::roots(runtime).collect(),
        Some(Some(class)) if class.is_meta() => vec![class],
        Some(Some(class)) => vec![class, class.meta(runtime)],
        // Nothing is cached before a class is realized.
        Some(None) => Vec::new(),
    };
    tops.into_iter().for_each(|top| cache::flush(top, runtime));
}
