//! What happens when the cache has no answer: realize, initialize, search the method lists, ask the resolver.

use super::cache::{self, Entry};
use super::selector::Marks;
use super::{Imp, Name, Sel, forward, interception};
use crate::core::class::Conventions;
use crate::core::class::Flags;
use crate::core::class::initialize::{self, Cause};
use crate::core::class::memo::{self, Kind};
use crate::core::class::{Class, Method, Realized};
use crate::core::object::Object;
use crate::core::runtime::Runtime;

/// A search leaves its answer in every so-manyth ancestor, which keeps the cost linear in a very deep hierarchy.
const SHORTCUT_SPACING: usize = 16;

/// The function that handles this message: the method, or else a forwarder.
#[inline]
pub fn for_send(receiver: Object, selector: Sel) -> Imp {
    /// Apart, so that the usual path needs no stack frame.
    #[cold]
    #[inline(never)]
    fn in_general(receiver: Object, selector: Sel) -> Imp {
        let class = receiver.class();
        if let Entry::Imp(imp) = cache::get(class, selector) {
            return imp;
        }
        match method_for_message(class, receiver, selector) {
            Some(imp) => interception::of_lookup(receiver, selector).unwrap_or(imp),
            None => forward::imp(class, Some(receiver), selector),
        }
    }

    match (!receiver.is_tagged()).then(|| cache::get(receiver.class(), selector)) {
        Some(Entry::Imp(imp)) => imp,
        _ => in_general(receiver, selector),
    }
}

/// The same, searching from `class`, as for a message to `super`. It is never intercepted.
#[inline]
pub fn for_send_from(class: Class, receiver: Option<Object>, selector: Sel) -> Imp {
    #[cold]
    #[inline(never)]
    fn miss(class: Class, receiver: Option<Object>, selector: Sel) -> Imp {
        method_for_send(class, selector).unwrap_or_else(|| forward::imp(class, receiver, selector))
    }

    match cache::get(class, selector) {
        Entry::Imp(imp) => imp,
        _ => miss(class, receiver, selector),
    }
}

/// The same for a message that is really being sent to `super`.
#[inline]
pub fn for_super(class: Class, receiver: Object, selector: Sel) -> Imp {
    #[cold]
    #[inline(never)]
    fn miss(class: Class, receiver: Object, selector: Sel) -> Imp {
        method_for_message(class, receiver, selector).unwrap_or_else(|| forward::imp(class, None, selector))
    }

    match cache::get(class, selector) {
        Entry::Imp(imp) => imp,
        _ => miss(class, receiver, selector),
    }
}

/// [`method_for_send`] for a message that is really being sent, which a watcher must hear of.
#[inline]
pub fn method_for_message(class: Class, receiver: Object, selector: Sel) -> Option<Imp> {
    let imp = method_for_send(class, selector);
    interception::note_send(receiver, class, selector);
    imp
}

/// The method that a message would run, after `+initialize` and the resolver. `None` means that it is forwarded.
#[doc(alias("lookUpImpOrForward"))]
pub fn method_for_send(class: Class, selector: Sel) -> Option<Imp> {
    let class = class.realize();
    let name = selector.name();
    initialize::ensure(class, Some(Cause { class, selector }));
    let imp = match search(class, name) {
        Entry::Imp(imp) => Some(imp),
        Entry::Absent { resolver_asked: true } if !class.follows(Conventions::RESOLVES_EVERY_SEND) => None,
        _ => resolve(class, selector),
    };
    imp.inspect(|&imp| interception::note_answer(class, imp))
}

/// `class_respondsToSelector`.
#[inline]
pub fn responds(class: Class, selector: Sel) -> bool {
    #[cold]
    #[inline(never)]
    fn miss(class: Class, selector: Sel) -> bool {
        let class = prepare_query(class, selector);
        let name = selector.name();
        match search(class, name) {
            Entry::Imp(_) => true,
            Entry::Absent { resolver_asked: true } => false,
            _ if class.follows(Conventions::RESOLVES_EVERY_SEND) => conclude(class, name).is_some(),
            _ => resolve(class, selector).is_some(),
        }
    }

    match cache::get(class, selector) {
        Entry::Imp(_) => true,
        Entry::Absent { resolver_asked: true } => false,
        _ => miss(class, selector),
    }
}

/// `class_getInstanceMethod`.
#[inline]
pub fn method(class: Class, selector: Sel) -> Option<Method> {
    #[inline(never)]
    fn after_resolver(class: Class, selector: Sel) -> Option<Method> {
        let class = prepare_query(class, selector);
        ask_resolvers(class, selector);
        if class.flags().contains(Flags::INITIALIZED) {
            conclude(class, selector.name());
        }
        find_method(*class, selector.name())
    }

    find_method(class, selector.name()).or_else(|| after_resolver(class, selector))
}

/// The method that `class` has now. It runs no user code.
pub fn existing(class: Class, selector: Sel) -> Option<Imp> {
    match search(class.realize(), selector.name()) {
        Entry::Imp(imp) => Some(imp),
        _ => None,
    }
}

fn prepare_query(class: Class, selector: Sel) -> Realized {
    let class = class.realize();
    if class.follows(Conventions::QUERIES_INITIALIZE) {
        initialize::ensure(class, Some(Cause { class, selector }));
    }
    class
}

fn search(class: Realized, name: Name) -> Entry {
    match cache::find(*class, name) {
        Entry::Unknown => search_lists(class, name, &mut Runtime::lock()),
        entry => entry,
    }
}

fn search_lists(class: Realized, name: Name, runtime: &mut Runtime) -> Entry {
    let (mut entry, mut depth) = (Entry::Absent { resolver_asked: false }, 0);
    for ancestor in class.ancestry() {
        if let Some(method) = ancestor.own_method(name, runtime) {
            cache::note_source(class, ancestor, method, runtime);
            entry = Entry::of(method);
            break;
        }
        // The ancestor inherited what it has cached, so that method is noted as inherited already.
        match cache::find(*ancestor, name) {
            Entry::Unknown => depth += 1,
            Entry::Absent { .. } => break,
            found @ Entry::Imp(_) => {
                entry = found;
                break;
            }
        }
    }
    class.ancestry().take(depth.max(1)).step_by(SHORTCUT_SPACING).for_each(|it| cache::fill(it, name, entry, runtime));
    entry
}

#[inline(always)]
fn find_method(class: Class, name: Name) -> Option<Method> {
    let work = move |runtime: &mut Runtime| {
        class.realize_locked(runtime).find_method(name, runtime).map_or(0, |(_, method)| method.bits())
    };
    // SAFETY: an answer is dropped before its class is freed.
    unsafe { Method::from_bits(memo::get_or(Kind::Method, class.as_ptr().addr(), name.key().addr(), work)) }
}

/// Gives the class its chance to add the method.
#[doc(alias("resolveMethod_locked"))]
fn resolve(class: Realized, selector: Sel) -> Option<Imp> {
    ask_resolvers(class, selector);
    conclude(class, selector.name())
}

fn ask_resolvers(class: Realized, selector: Sel) {
    let ask = |receiver: Class, resolver: Sel| {
        if find_method(receiver.metaclass(), resolver.name()).is_some_and(|method| method.imp().is_some()) {
            let imp = for_send(receiver.into(), resolver);
            // SAFETY: both resolvers take a selector. What they answer does not matter, only what they add.
            unsafe {
                imp.cast::<unsafe extern "C-unwind" fn(Class, Sel, Sel)>()(receiver, resolver, selector.for_program())
            };
        }
    };
    // A Foundation that constructs ivars itself asks every class for these, and a resolver may answer to any name.
    if selector.name().marks().intersects(Marks::CXX_CONSTRUCT | Marks::CXX_DESTRUCT) {
        return;
    }
    if class.is_meta() {
        ask(*class.non_meta(), sel!(c"resolveClassMethod:"));
    }
    // A class object also answers to its root class's instance methods.
    if !class.is_meta() || (!class.follows(Conventions::ONE_CLASS_RESOLVER) && existing(*class, selector).is_none()) {
        ask(*class, sel!(c"resolveInstanceMethod:"));
    }
}

/// Searches once more, and remembers a miss until methods change.
fn conclude(class: Realized, name: Name) -> Option<Imp> {
    if cache::find(*class, name) == (Entry::Absent { resolver_asked: true }) {
        return None;
    }
    let runtime = &mut Runtime::lock();
    match search_lists(class, name, runtime) {
        Entry::Imp(imp) => return Some(imp),
        Entry::Absent { .. } => cache::misses::settle(class, name, runtime),
        Entry::Unknown => {}
    }
    None
}
