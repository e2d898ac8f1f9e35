//! What refers to a class by its name: subclasses, categories and constant objects. Each waits here for its class.
//!
//! An *orphan* is a class whose superclass has not arrived: no name leads to it yet. While there is one, every `+load`
//! that came this way is held back, because such code counts on finding the classes that came before its own.

use std::ffi::CStr;
use std::sync::atomic::Ordering::Release;

use crate::core::class::Header;
use crate::core::class::category::{self, Category};
use crate::core::class::{Class, Flags, MethodList, pair, table};
use crate::core::dispatch::Imp;
use crate::core::runtime::{Guarded, Runtime};
use crate::loader::load::{self, Place};
use crate::sys::{self, Map, Set};
use crate::upward;
use std::sync::atomic::AtomicPtr;

/// Constant objects that have no class yet, each as the address of its isa.
pub type Constants = &'static [Option<&'static AtomicPtr<Header>>];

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
    /// Of every class that is or was one.
    orphan_names: Set<&'static CStr>,
    held: Vec<Load>,
}

static STATE: Guarded<State> =
    Guarded::new(State { waiting: sys::map(), orphans: 0, orphan_names: sys::set(), held: Vec::new() });

/// The class that a reference by this name means. A stand-in does not count: the real class may come in a later file.
pub fn find(name: &CStr, runtime: &Runtime) -> Option<Class> {
    table::find(name, runtime).filter(|class| !class.declared_flags().contains(Flags::STAND_IN))
}

/// Links and adds a class that the core has adopted, now or when its superclass arrives.
pub fn add_subclass(class: Class, superclass: &'static CStr, definer: usize, runtime: &mut Runtime) {
    STATE.get_mut(runtime).orphans += 1;
    wait(superclass, Waiter::Subclass(class, definer), runtime);
    if class.superclass().is_none() {
        STATE.get_mut(runtime).orphan_names.insert(class.name());
    }
}

/// Links and adds a root class. `prepare` gets it before its subclasses and categories do.
pub fn add_root(class: Class, definer: usize, prepare: fn(Class, &mut Runtime), runtime: &mut Runtime) {
    if link(class, None, definer, runtime) {
        prepare(class, runtime);
        class_arrived(class, runtime);
    }
}

pub fn add_category(class_name: &'static CStr, category: Category, runtime: &mut Runtime) {
    add_category_load(class_name, category.name, category.class_side.methods, runtime);
    add_category_without_load(class_name, category, runtime);
}

pub fn add_category_without_load(class_name: &'static CStr, category: Category, runtime: &mut Runtime) {
    wait(class_name, Waiter::Category(category), runtime);
}

/// Adds the `+load` among a category's class methods, if there is one.
pub fn add_category_load(
    class_name: &'static CStr,
    name: &'static CStr,
    methods: Option<MethodList>,
    runtime: &mut Runtime,
) {
    if let Some(imp) = load::find(methods) {
        wait(class_name, Waiter::Load(name, imp), runtime);
    }
}

/// For a category that points to its class. That may be a record in another format whose file has yet to register,
/// which the core cannot read.
pub fn add_category_of(class: Class, category: Category, runtime: &mut Runtime) {
    match upward::unregistered_name(class) {
        Some(name) => wait(name, Waiter::Category(category), runtime),
        None => category::add(class, category, runtime),
    }
}

/// Keeps such a category's `+load` until its class is linked. Returns false if it is already.
pub fn postpone_load(class: Class, category: &'static CStr, imp: Imp, runtime: &mut Runtime) -> bool {
    if let Some(name) = upward::unregistered_name(class) {
        wait(name, Waiter::Load(category, imp), runtime);
        return true;
    }
    hold_below_orphan(class, Load::Category(class, category, imp), runtime)
}

/// Keeps the `+load` of a class that points to an orphan as its superclass. Returns false for any other class.
pub(super) fn postpone_class_load(class: Class, runtime: &mut Runtime) -> bool {
    hold_below_orphan(class, Load::Class(class), runtime)
}

fn hold_below_orphan(class: Class, load: Load, runtime: &mut Runtime) -> bool {
    let is_held = has_orphans(runtime) && class.lineage().last().is_some_and(|top| top.missing_superclass().is_some());
    if is_held {
        STATE.get_mut(runtime).held.push(load);
    }
    is_held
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
            objects.iter().flatten().for_each(|isa| isa.store(class.as_ptr(), Release));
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

/// Whether a class of this name has been added, be it still an orphan.
pub fn is_defined(name: &CStr, runtime: &Runtime) -> bool {
    find(name, runtime).is_some() || STATE.get(runtime).orphan_names.contains(name)
}

pub fn held_loads(runtime: &Runtime) -> usize {
    STATE.get(runtime).held.len()
}

/// Queues the `+load` methods that are due, for [`load::run`]. Returns whether there were any.
pub fn schedule_loads(runtime: &mut Runtime) -> bool {
    let has_any = !has_orphans(runtime) && held_loads(runtime) > 0;
    if has_any {
        schedule_held(0, runtime);
    }
    has_any
}

/// Queues the held `+load` methods by their classes' ranks, each class with its categories.
pub(super) fn schedule_loads_by_rank(ranks: &Map<Class, usize>, runtime: &mut Runtime) {
    let rank = |(Load::Class(class) | Load::Category(class, ..)): &Load| ranks.get(class).map_or(usize::MAX, |&it| it);
    let held = &mut STATE.get_mut(runtime).held;
    held.sort_by_key(rank);
    let last_class = held.iter().rposition(|load| matches!(load, Load::Class(_)));
    schedule_held(last_class.unwrap_or(0), runtime);
}

/// The categories among the first `in_place` do not wait for the classes behind them.
fn schedule_held(in_place: usize, runtime: &mut Runtime) {
    for (index, load) in std::mem::take(&mut STATE.get_mut(runtime).held).into_iter().enumerate() {
        let place = if index < in_place { Place::Next } else { Place::AfterClasses };
        match load {
            Load::Class(class) => load::schedule_class(class, runtime),
            Load::Category(class, name, imp) => load::schedule_category_at(place, class, name, imp, runtime),
        }
    }
}
