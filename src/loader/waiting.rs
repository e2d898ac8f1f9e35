//! What refers to a class by its name: subclasses, categories and constant objects. Each waits here for its class.
//!
//! An *orphan* is a class whose superclass has not arrived: no name leads to it yet. While there is one, every `+load`
//! that came this way is held back, because such code counts on finding the classes that came before its own.

use std::ffi::CStr;
use std::sync::atomic::Ordering::Release;

use crate::core::class::Header;
use crate::core::class::category::{self, Category};
use crate::core::class::{Class, Flags, pair, table};
use crate::core::dispatch::Imp;
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::load;
use crate::sys::{self, Map};
use crate::upward;
use std::{ptr::NonNull, sync::atomic::AtomicPtr};

/// Constant objects that have no class yet, each as the address of its isa.
pub type Constants = &'static [Option<NonNull<AtomicPtr<Header>>>];

enum Waiter {
    /// With an address in the image that lists it.
    Subclass(Class, usize),
    Category(Category),
    /// A category's name and `+load`.
    Load(&'static CStr, Imp),
    Objects(Constants),
    Call(fn(Class, &mut Runtime)),
}

enum Load {
    Class(Class),
    Category(Class, &'static CStr, Imp),
}

struct State {
    waiting: Map<&'static CStr, Vec<Waiter>>,
    orphans: usize,
    held: Vec<Load>,
}

static STATE: Guarded<State> = Guarded::new(State { waiting: sys::map(), orphans: 0, held: Vec::new() });

/// The class that a reference by this name means. A stand-in does not count: the real class may come in a later file.
pub fn find(name: &CStr, runtime: &Runtime) -> Option<Class> {
    table::find(name, runtime).filter(|class| !class.declared_flags().contains(Flags::STAND_IN))
}

/// Links and adds a class that the core has adopted, now or when its superclass arrives.
pub fn add_subclass(class: Class, superclass: &'static CStr, definer: usize, runtime: &mut Runtime) {
    STATE.get_mut(runtime).orphans += 1;
    wait(superclass, Waiter::Subclass(class, definer), runtime);
}

/// Links and adds a root class. `prepare` gets it before its subclasses and categories do.
pub fn add_root(class: Class, definer: usize, prepare: fn(Class, &mut Runtime), runtime: &mut Runtime) {
    if link(class, None, definer, runtime) {
        prepare(class, runtime);
        class_arrived(class, runtime);
    }
}

pub fn add_category(class_name: &'static CStr, category: Category, runtime: &mut Runtime) {
    if let Some(imp) = load::find(category.class_side.methods) {
        wait(class_name, Waiter::Load(category.name, imp), runtime);
    }
    wait(class_name, Waiter::Category(category), runtime);
}

/// For a category that points to its class. That may be a record in another format whose file has yet to register,
/// which the core cannot read.
pub fn add_category_of(class: Class, category: Category, runtime: &mut Runtime) {
    match upward::unregistered_name(class) {
        Some(name) => wait(name, Waiter::Category(category), runtime),
        None => category::add(class, category, runtime),
    }
}

/// Keeps such a category's `+load` until its class's file has registered. Returns false if it has already.
pub fn postpone_load(class: Class, category: &'static CStr, imp: Imp, runtime: &mut Runtime) -> bool {
    let name = upward::unregistered_name(class);
    name.map(|name| wait(name, Waiter::Load(category, imp), runtime)).is_some()
}

pub fn add_objects(class_name: &'static CStr, objects: Constants, runtime: &mut Runtime) {
    wait(class_name, Waiter::Objects(objects), runtime);
}

/// Calls `work` with the class of this name, now or when it arrives.
pub fn when_there(class_name: &'static CStr, work: fn(Class, &mut Runtime), runtime: &mut Runtime) {
    wait(class_name, Waiter::Call(work), runtime);
}

fn wait(name: &'static CStr, waiter: Waiter, runtime: &mut Runtime) {
    match find(name, runtime) {
        Some(class) => {
            if let Some(subclass) = bind(waiter, class, runtime) {
                class_arrived(subclass, runtime);
            }
        }
        None => STATE.get_mut(runtime).waiting.entry(name).or_default().push(waiter),
    }
}

/// Serves all that waits for a class that has just got its name, and for the subclasses that this links.
pub fn class_arrived(class: Class, runtime: &mut Runtime) {
    let (mut next, mut linked) = (Some(class), std::collections::VecDeque::new());
    while let Some(class) = next.filter(|_| !STATE.get(runtime).waiting.is_empty()) {
        let waiters = class.name_if_known().and_then(|name| STATE.get_mut(runtime).waiting.remove(name));
        linked.extend(waiters.into_iter().flatten().filter_map(|waiter| bind(waiter, class, runtime)));
        next = linked.pop_front();
    }
}

/// Serves all that waits for classes which came without [`class_arrived`].
pub fn catch_up(runtime: &mut Runtime) {
    let arrived: Vec<Class> = STATE.get(runtime).waiting.keys().filter_map(|name| find(name, runtime)).collect();
    arrived.into_iter().for_each(|class| class_arrived(class, runtime));
}

/// Returns the class that has got its name by this, if any.
fn bind(waiter: Waiter, class: Class, runtime: &mut Runtime) -> Option<Class> {
    match waiter {
        Waiter::Subclass(subclass, definer) => {
            STATE.get_mut(runtime).orphans -= 1;
            return link(subclass, Some(class), definer, runtime).then_some(subclass);
        }
        Waiter::Category(category) => category::add(class, category, runtime),
        Waiter::Load(category, imp) => STATE.get_mut(runtime).held.push(Load::Category(class, category, imp)),
        Waiter::Call(work) => work(class, runtime),
        Waiter::Objects(objects) => {
            // SAFETY: the compiler's objects are writable.
            objects.iter().flatten().for_each(|isa| unsafe { isa.as_ref() }.store(class.as_ptr(), Release));
        }
    }
    None
}

/// Returns false for a second class of its name, whose `+load` is not called.
fn link(class: Class, superclass: Option<Class>, definer: usize, runtime: &mut Runtime) -> bool {
    class.link(superclass, runtime);
    table::add(class, definer, runtime);
    pair::hold_superclass(class, runtime);
    let is_first = table::find(class.name(), runtime) == Some(class);
    if is_first && load::is_defined_by(class) {
        STATE.get_mut(runtime).held.push(Load::Class(class));
    }
    is_first
}

/// For a class that was not found: the classes of a superclass cycle stay orphans, each waiting for the next.
pub fn refuse_cycle(name: &CStr, runtime: &Runtime) {
    if !has_orphans(runtime) {
        return;
    }
    let mut superclasses = Map::default();
    for (&superclass, waiters) in &STATE.get(runtime).waiting {
        for waiter in waiters {
            if let Waiter::Subclass(class, _) = waiter {
                superclasses.insert(class.name(), superclass);
            }
        }
    }
    let mut ancestry = std::iter::successors(Some(name), |name| superclasses.get(name).copied());
    if ancestry.nth(superclasses.len() + 1).is_some() {
        fatal!("class '{}' has a cycle among its superclasses", sys::log::Text(name));
    }
}

pub fn has_orphans(runtime: &Runtime) -> bool {
    STATE.get(runtime).orphans > 0
}

/// Queues the `+load` methods that are due, for [`load::run`]. Returns whether there were any.
pub fn schedule_loads(runtime: &mut Runtime) -> bool {
    if has_orphans(runtime) || STATE.get(runtime).held.is_empty() {
        return false;
    }
    for load in std::mem::take(&mut STATE.get_mut(runtime).held) {
        match load {
            Load::Class(class) => load::schedule_class(class, runtime),
            Load::Category(class, name, imp) => load::schedule_category(class, name, imp, runtime),
        }
    }
    true
}
