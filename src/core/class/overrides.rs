//! Which classes leave the basic methods alone, so that the runtime may retain, allocate and so on without a message.
//!
//! The basic methods are listed in [`WATCHED`], in *groups* with one `DEFAULT_` flag each. A method with such a name is
//! an override unless it is *trusted*: it is one of `NSObject`'s own, or its class *vouches* that it does just the
//! default work, by defining `_ARCCompliantRetainRelease` or `_TrivialAllocInit`. Once a class is initialized its
//! `DEFAULT_` flags can only be lost.

use std::ffi::CStr;

use super::{Flags, Method, Realized, tree};
use crate::core::dispatch::Name;
use crate::core::dispatch::selector::{Interner, Marks};
use crate::core::runtime::Runtime;
use crate::sys::Map;

/// The trusted methods, with their classes. Changing one's IMP makes it an override.
pub type Trusted = Map<Method, Realized>;

/// The selector names to look out for, and the bits that each interned name is marked with.
const WATCHED: &[(Marks, &[&CStr])] = &[
    (Marks::COUNTING, &[c"retain", c"release", c"autorelease", c"retainCount", c"_tryRetain", c"_isDeallocating"]),
    (Marks::COUNTING, &[c"allowsWeakReference", c"retainWeakReference"]),
    (Marks::ALLOC, &[c"alloc", c"allocWithZone:"]),
    (Marks::INIT, &[c"init"]),
    (Marks::DEALLOC, &[c"dealloc"]),
    (Marks::CORE, &[c"new", c"self", c"class", c"isKindOfClass:", c"respondsToSelector:"]),
    (Marks::CXX_CONSTRUCT, &[c".cxx_construct"]),
    (Marks::CXX_DESTRUCT, &[c".cxx_destruct"]),
    (Marks::VOUCHES_FOR_COUNTING, &[c"_ARCCompliantRetainRelease"]),
    (Marks::VOUCHES_FOR_ALLOC, &[c"_TrivialAllocInit"]),
];

pub fn watch_names() {
    let mut interner = Interner::lock();
    for &(marks, names) in WATCHED {
        names.iter().for_each(|name| interner.intern(name).mark(marks));
    }
}

/// The `DEFAULT_` flags that `class` would lose by overriding methods whose names have these marks.
fn groups(marks: Marks, class: Realized) -> Flags {
    let instance_side = [
        (Marks::COUNTING, Flags::DEFAULT_COUNTING),
        (Marks::INIT, Flags::DEFAULT_INIT),
        (Marks::DEALLOC, Flags::DEFAULT_DEALLOC),
        (Marks::CORE, Flags::DEFAULT_CORE),
    ];
    let class_side = [
        (Marks::COUNTING, Flags::DEFAULT_CLASS_COUNTING),
        (Marks::ALLOC, Flags::DEFAULT_ALLOC),
        (Marks::CORE, Flags::DEFAULT_CORE),
    ];
    let side: &[_] = if class.is_meta() { &class_side } else { &instance_side };
    side.iter().filter(|(mark, _)| marks.contains(*mark)).map(|&(_, group)| group).collect()
}

/// Starts a newly realized class off with its superclass's overrides.
pub(super) fn inherit(class: Realized, runtime: &mut Runtime) {
    class.data_mut(runtime).overridden = match class.parent() {
        Some(parent) => parent.data(runtime).overridden,
        None if class.flags().contains(Flags::TRUSTED_ROOT) => Flags::empty(),
        None => Flags::DEFAULTS,
    };
}

/// Call it after `class` got a method list. `marks` is the union of its names' marks, and `is_base` says that the list
/// is the class's own, not a category's or the API's.
#[doc(alias("scanAddedMethodLists"))]
pub(super) fn note_methods(class: Realized, marks: Marks, is_base: bool, runtime: &mut Runtime) {
    if (marks - Marks::CACHED).is_empty() {
        return;
    }
    let owner = class.non_meta();
    let mut vouched = Flags::empty();
    if is_base && class.flags().contains(Flags::TRUSTED_ROOT) {
        vouched = groups(marks, class);
    } else if marks.contains(Marks::VOUCHES_FOR_COUNTING) && class.flags().contains(Flags::COUNT_HEADER) {
        vouched = Flags::DEFAULT_COUNTING;
    } else if marks.contains(Marks::VOUCHES_FOR_ALLOC) && class.is_meta() {
        vouched = Flags::DEFAULT_ALLOC | Flags::DEFAULT_INIT;
    }
    if !vouched.is_empty() {
        trust(owner, vouched, runtime);
    }
    add(owner, groups(marks, class) - vouched, runtime);
}

/// Trusts the instance and class methods that `class` now has in the `vouched` groups, inherited ones included.
fn trust(class: Realized, vouched: Flags, runtime: &mut Runtime) {
    class.data_mut(runtime).overridden -= vouched;
    for side in [class, class.meta(runtime)] {
        let watched = WATCHED.iter().filter(|&&(marks, _)| groups(marks, side).intersects(vouched));
        for name in watched.flat_map(|&(_, names)| names) {
            if let Some((owner, method)) = side.find_method(Name::intern(name), runtime) {
                runtime.trusted_methods.insert(method, owner);
            }
        }
    }
}

/// After `method` got another IMP.
pub(super) fn imp_changed(method: Method, runtime: &mut Runtime) {
    let marks = method.name().marks() - Marks::CACHED;
    if !marks.is_empty()
        && let Some(class) = runtime.trusted_methods.remove(&method)
    {
        add(class.non_meta(), groups(marks, class), runtime);
    }
}

/// Takes these `DEFAULT_` flags from `top` and its subclasses for good.
pub fn add(top: Realized, groups: Flags, runtime: &mut Runtime) {
    if groups.is_empty() {
        return;
    }
    tree::visit(top, runtime, |class, runtime| {
        if !class.is_meta() {
            class.data_mut(runtime).overridden |= groups;
            class.clear_flags(groups);
            class.meta(runtime).clear_flags(groups);
        }
    });
}

/// The `DEFAULT_` flags that `class` does not qualify for.
pub(super) fn of(class: Realized, runtime: &Runtime) -> Flags {
    class.data(runtime).overridden
}

/// Sets those of these flags that `class` qualifies for. Class objects are never counted.
pub(super) fn publish(class: Realized, groups: Flags, runtime: &mut Runtime) {
    let defaults = groups - of(class, runtime);
    class.set_flags(defaults);
    class.meta(runtime).set_flags(defaults - Flags::DEFAULT_COUNTING);
}
