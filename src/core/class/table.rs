//! Classes by name. Loading a class costs one entry here.
//!
//! Of two classes with one name, the first keeps the name. A built-in class, however, *yields* its name to any other.

use std::ffi::{CStr, CString, c_char};

use super::{Class, Flags, Realized, missing, recent};
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;
use crate::sys::options::{Level, Opt};
use crate::sys::{self, Map};

#[doc(alias("gdb_objc_realized_classes"))]
pub struct Table {
    by_name: Map<&'static CStr, Class>,
    aliases: Map<CString, Class>,
    /// Classes that their name does not lead to, by metaclass: duplicates, unnamed ones, and built-in ones that yielded.
    nameless: Map<Class, Class>,
    pub(super) first_root: Option<Realized>,
}

impl Table {
    pub const fn new() -> Table {
        Table { by_name: sys::map(), aliases: sys::map(), nameless: sys::map(), first_root: None }
    }

    pub fn reserve(&mut self, additional: usize) {
        self.by_name.reserve(additional);
    }
}

/// Adds a class whose superclass pointer is set. `definer` is an address in the image that defines it, for the warning
/// about a duplicate.
#[doc(alias("addNamedClass"))]
pub fn add(class: Class, definer: usize, runtime: &mut Runtime) {
    let table = &mut runtime.classes;
    match class.name_if_known().map(|name| (name, *table.by_name.entry(name).or_insert(class))) {
        None => drop(table.nameless.insert(class.metaclass(), class)),
        Some((_, first)) if first == class => {}
        Some((name, first)) if first.declared_flags().contains(Flags::YIELDS_NAME) => {
            table.nameless.insert(first.metaclass(), first);
            table.by_name.remove(name);
            table.by_name.insert(name, class);
            if first.realized().is_some() {
                recent::forget(first, runtime);
            }
        }
        Some((_, first)) => {
            table.nameless.insert(class.metaclass(), class);
            if !class.declared_flags().contains(Flags::YIELDS_NAME) {
                warn_of_duplicate(first, class, definer, runtime);
            }
        }
    }
    event::emit(Event::ClassAdded(class, runtime));
}

/// `first` and `second` are the same class if the dynamic linker has bound both images' symbols to one definition.
pub fn warn_of_duplicate(first: Class, second: Class, definer: usize, runtime: &Runtime) {
    let level = Opt::DebugDuplicateClasses.level();
    if level != Level::Off {
        inform!(
            "Class {first} is implemented in both {} ({:p}) and {} ({:p}). This may cause spurious casting failures and \
             mysterious crashes. One of the duplicates must be removed or renamed.",
            crate::upward::image_name(first.as_ptr().addr(), runtime),
            first.as_ptr(),
            crate::upward::image_name(definer, runtime),
            second.as_ptr(),
        );
    }
    if level == Level::Fatal {
        std::process::abort();
    }
}

/// Fails if the name leads to another class.
pub fn add_alias(name: &CStr, class: Class, runtime: &mut Runtime) -> bool {
    let known = find(name, runtime);
    if known.is_none() {
        runtime.classes.aliases.insert(name.to_owned(), class);
    }
    known.is_none_or(|known| known == class)
}

pub(super) fn remove(class: Class, runtime: &mut Runtime) {
    let table = &mut runtime.classes;
    table.nameless.remove(&class.metaclass());
    table.aliases.retain(|_, aliased| *aliased != class);
    if let Some(name) = class.name_if_known().filter(|name| table.by_name.get(name) == Some(&class)) {
        table.by_name.remove(name);
    }
}

/// The class with this name, alias or Swift name. It neither realizes the class nor calls a hook.
pub fn find(name: &CStr, runtime: &Runtime) -> Option<Class> {
    let table = &runtime.classes;
    let by_swift_name = || table.by_name.get(&*super::swift_name::CLASS.mangle(name)?);
    let by_alias = || table.aliases.get(name).filter(|class| class.missing_superclass().is_none());
    table.by_name.get(name).or_else(by_alias).or_else(by_swift_name).copied()
}

/// The class that an unrealized metaclass belongs to.
pub(super) fn class_of(metaclass: Class, runtime: &Runtime) -> Option<Class> {
    let named = metaclass.name_if_known().and_then(|name| find(name, runtime));
    named.filter(|class| class.metaclass() == metaclass).or_else(|| runtime.classes.nameless.get(&metaclass).copied())
}

/// Every registered class, in no order. Built-in ones that have yielded their names are left out.
pub fn all(runtime: &Runtime) -> impl Iterator<Item = Class> {
    let nameless =
        runtime.classes.nameless.values().filter(|class| !class.declared_flags().contains(Flags::YIELDS_NAME));
    runtime.classes.by_name.values().chain(nameless).copied()
}

/// How many [`all`] gives.
pub fn count(runtime: &Runtime) -> usize {
    runtime.classes.by_name.len()
        + runtime.classes.nameless.values().filter(|class| !class.declared_flags().contains(Flags::YIELDS_NAME)).count()
}

/// [`all`], and the built-in classes that it leaves out.
pub(super) fn with_yielded(runtime: &Runtime) -> impl Iterator<Item = Class> {
    runtime.classes.by_name.values().chain(runtime.classes.nameless.values()).copied()
}

/// The class of this name, realized. If there is none, the hook of `objc_setHook_getClass` is asked.
#[doc(alias("look_up_class"))]
pub fn look_up(name: &CStr) -> Option<Class> {
    // SAFETY: it is a terminated string.
    unsafe { look_up_ptr(name.as_ptr()) }
}

/// [`look_up`] without measuring the name first.
///
/// # Safety
/// `name` is a terminated string.
#[inline]
pub unsafe fn look_up_ptr(name: *const c_char) -> Option<Class> {
    // SAFETY: the caller's promise.
    unsafe {
        recent::by_literal(name).or_else(|| recent::by_text(name)).or_else(|| look_up_in_table(CStr::from_ptr(name)))
    }
}

#[inline(never)]
fn look_up_in_table(name: &CStr) -> Option<Class> {
    let mut runtime = Runtime::lock();
    let Some(class) = find(name, &runtime) else {
        drop(runtime);
        event::emit(Event::Requested(0));
        return missing::ask_hook(name);
    };
    if !class.realize_locked(&mut runtime).flags().contains(Flags::DYNAMIC)
        && runtime.classes.by_name.contains_key(name)
    {
        recent::remember(name, class, &mut runtime);
    }
    drop(runtime);
    event::emit(Event::Requested(class.as_ptr().addr()));
    Some(class)
}

/// `objc_getClass`: [`look_up_ptr`], and then the handlers for unknown classes.
///
/// # Safety
/// `name` is null or a terminated string.
#[inline]
pub unsafe fn get_class(name: *const c_char) -> Option<Class> {
    if name.is_null() {
        return None;
    }
    // SAFETY: the API's contract.
    unsafe { look_up_ptr(name).or_else(|| crate::upward::unknown_class(CStr::from_ptr(name))) }
}
