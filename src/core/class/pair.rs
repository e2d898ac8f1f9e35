//! Classes made, copied, moved and disposed of through the API. They are realized from the start.

use std::ffi::{CStr, c_char};
use std::ptr;
use std::sync::atomic::Ordering::Release;

use super::ivar::{IvarRecord, Strength};
use super::memo;
use super::method::loan;
use super::realize::{CLASS_LAYOUT, publish_pair};
use super::rw::Rw;
use super::{Class, Flags, Format, FormatRef, Header, InstanceLayout, MethodList, Property, Protocol, Realized};
use super::{initialize, overrides, table, tree};
use crate::core::class::Conventions;
use crate::core::dispatch::cache;
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;
use crate::sys::memory;

/// These classes have no `ro`: all that they have is in their `rw` and `rwe`.
struct NoRo;

static NO_RO: FormatRef = &(&NoRo as &dyn Format);

// SAFETY: it gives no pointer but null.
unsafe impl Format for NoRo {
    unsafe fn name(&self, _: Class) -> *const c_char {
        ptr::null()
    }
    unsafe fn flags(&self, _: Class) -> Flags {
        Flags::DYNAMIC
    }
    fn conventions(&self, inherited: Conventions) -> Conventions {
        inherited.passed_on()
    }

    unsafe fn methods(&self, _: Class) -> Option<MethodList> {
        None
    }
    unsafe fn lay_out(&self, _: Class, superclass_size: usize) -> InstanceLayout {
        InstanceLayout { size: superclass_size, alignment: align_of::<Class>() }
    }
    unsafe fn ivars(&self, _: Class) -> Vec<IvarRecord> {
        Vec::new()
    }
    unsafe fn properties(&self, _: Class) -> Vec<Property> {
        Vec::new()
    }
    unsafe fn protocols(&self, _: Class) -> Vec<Protocol> {
        Vec::new()
    }
}

fn new_record(isa: *const Header, superclass: Option<Class>, extra_bytes: usize) -> Class {
    let record = memory::zeroed::<Header>(CLASS_LAYOUT.size.saturating_add(extra_bytes));
    // SAFETY: the block is new, and larger than a header.
    unsafe { record.write(Header::new(isa, superclass.map_or(ptr::null(), |superclass| superclass.as_ptr()))) };
    Class(record)
}

fn new_rw(class: Class, name: &CStr, flags: Flags, like: Option<Realized>) -> Rw {
    // SAFETY: this format reads no record, and the name is a copy.
    let rw = unsafe { Rw::new(class, class, NO_RO, memory::copy_string(name.to_bytes()), flags | Flags::DYNAMIC) };
    rw.add_conventions(NoRo.conventions(like.map(|it| it.rw().conventions()).unwrap_or_default()));
    rw.set_layout(InstanceLayout { size: 0, alignment: like.map_or(1, Realized::instance_alignment) });
    // SAFETY: as above.
    rw.set_layout(unsafe { NoRo.lay_out(class, like.map_or(size_of::<Class>(), Realized::unaligned_size)) });
    rw
}

/// `None` if the name is taken, or the superclass is a metaclass or not registered yet.
pub fn allocate(superclass: Option<Class>, name: &CStr, extra_bytes: usize, runtime: &mut Runtime) -> Option<Realized> {
    if table::find(name, runtime).is_some() {
        None
    } else {
        allocate_despite_name(superclass, name, extra_bytes, runtime)
    }
}

pub fn allocate_despite_name(
    superclass: Option<Class>,
    name: &CStr,
    extra_bytes: usize,
    runtime: &mut Runtime,
) -> Option<Realized> {
    let parent = superclass.map(|superclass| superclass.realize_locked(runtime));
    if parent.is_some_and(|parent| parent.flags().intersects(Flags::CONSTRUCTING | Flags::META)) {
        return None;
    }
    let class = new_record(new_record(ptr::null(), None, extra_bytes).as_ptr(), None, extra_bytes);
    class.link(superclass, runtime);
    let flags = Flags::CONSTRUCTING.under(parent.map_or(Flags::empty(), Realized::flags));
    Some(publish_pair(new_rw(class, name, flags, parent), class, runtime)[0])
}

pub fn register(class: Realized, runtime: &mut Runtime) {
    if !class.flags().contains(Flags::DYNAMIC) || class.is_meta() {
        inform!("objc_registerClassPair: class '{class}' was not allocated with objc_allocateClassPair!");
    } else if !class.flags().contains(Flags::CONSTRUCTING) {
        inform!("objc_registerClassPair: class '{class}' was already registered!");
    } else {
        class.clear_flags(Flags::CONSTRUCTING);
        class.meta(runtime).clear_flags(Flags::CONSTRUCTING);
        table::add(*class, class.as_ptr().addr(), runtime);
    }
}

/// A class with the same metaclass, superclass, ivars, properties and protocols, and its own copies of the methods.
pub fn duplicate(original: Realized, name: &CStr, extra_bytes: usize, runtime: &mut Runtime) -> Option<Realized> {
    if original.is_meta() || table::find(name, runtime).is_some() {
        return None;
    }
    // The copy points into the original, so neither can be disposed of.
    original.set_flags(Flags::SHARED);
    let record = new_record(original.metaclass().as_ptr(), original.superclass(), extra_bytes);
    let flags = Flags::SHARED.under(original.flags());
    let copy = new_rw(record, name, flags, Some(original)).publish();
    tree::insert(copy, runtime);
    // Changes to the shared metaclass reach only the original's flags.
    let class_side = Flags::DEFAULT_ALLOC | Flags::DEFAULT_CORE | Flags::DEFAULT_CLASS_COUNTING;
    copy.data_mut(runtime).overridden = overrides::of(original, runtime) | class_side;

    for method in original.methods(runtime).collect::<Vec<_>>().into_iter().rev() {
        // SAFETY: the original is in use, and so valid, for as long as its duplicate is.
        unsafe { copy.prepend_copy(method, runtime) };
    }
    copy.details(runtime).ivars = original.details(runtime).ivars.clone();
    copy.details(runtime).base_properties = original.properties(runtime).collect();
    for strength in [Strength::Strong, Strength::Weak] {
        // SAFETY: a layout is a terminated string that lives as long as its class.
        let layout = unsafe { memory::c_str(original.ivar_layout(strength, runtime).cast()) };
        copy.set_ivar_layout(strength, layout, runtime);
    }
    let protocols = original.protocols(runtime);
    copy.rwe_or_create(runtime).protocols.push(protocols);
    copy.set_version(original.version(runtime), runtime);
    table::add(*copy, copy.as_ptr().addr(), runtime);
    Some(copy)
}

/// Prints the reason, if there is one.
fn refuses_disposal(class: Realized, runtime: &Runtime) -> bool {
    // Mocks lend a metaclass to another class, whose new subclasses then inherit from the metaclass alone.
    let subclass = || {
        let own = tree::children(class, runtime).find(|child| !child.is_meta());
        own.or_else(|| tree::children(class.meta(runtime), runtime).next())
    };
    if !class.flags().contains(Flags::DYNAMIC) {
        inform!("objc_disposeClassPair: class '{class}' was not allocated with objc_allocateClassPair!");
    } else if class.is_meta() {
        inform!("objc_disposeClassPair: class '{class}' is a metaclass, not a class!");
    } else if class.flags().contains(Flags::SHARED) {
        inform!("objc_disposeClassPair: class '{class}' shares its metaclass with a duplicate!");
    } else if let Some(subclass) = subclass() {
        inform!("objc_disposeClassPair: class '{class}' still has subclasses, including '{subclass}'!");
    } else {
        return false;
    }
    true
}

/// Frees a class and its metaclass, or warns and leaves them as they are.
///
/// # Safety
/// Nothing uses the class again, and it has no instances.
pub unsafe fn dispose(class: Realized) {
    if refuses_disposal(class, &Runtime::lock()) {
        return;
    }
    // This releases associated objects, whose `dealloc` may still use the class.
    [*class, class.metaclass()].into_iter().for_each(crate::core::object::forget_class);
    initialize::forget(class);
    let runtime = &mut Runtime::lock();
    if refuses_disposal(class, runtime) {
        return;
    }
    event::emit(Event::ClassDisposed(*class));
    crate::upward::methods_changed();
    memo::drop_all(runtime);
    runtime.cache_edits += 1;
    table::remove(*class, runtime);
    let name = class.rw().name();
    for class in [class.meta(runtime), class] {
        tree::remove(class, runtime);
        class.forget_properties(runtime);
        loan::close(*class, runtime);
        runtime.settled_misses.remove(&class);
        for method in class.methods(runtime).collect::<Vec<_>>() {
            runtime.cached_methods.remove(&method);
            runtime.trusted_methods.remove(&method);
            runtime.descriptions.remove(&method);
        }
        // SAFETY: no table leads to the class any more, and `new_record` allocated it.
        unsafe {
            class.cache().free();
            class.free_rw();
            libc::free(class.as_ptr().cast());
        }
    }
    // SAFETY: `new_rw` allocated the name, which both shared.
    unsafe { libc::free(name.cast_mut().cast()) };
}

/// Realizes a compiled class if its superclass could be disposed of, since only realized subclasses prevent that.
pub fn hold_superclass(class: Class, runtime: &mut Runtime) {
    if class.superclass().is_some_and(|superclass| superclass.flags().contains(Flags::DYNAMIC)) {
        class.realize_locked(runtime);
    }
}

/// Moves a class under another. Its ivars move only if it is not realized yet.
pub fn set_superclass(class: Class, superclass: Class, runtime: &mut Runtime) {
    let parent = superclass.realize_locked(runtime);
    if class.is_meta() || parent.is_meta() || superclass.inherits_from(class) {
        fatal!("class_setSuperclass: class '{superclass}' cannot be the superclass of '{class}'");
    }
    let old_root_metaclass = class.metaclass().metaclass();
    match class.realized() {
        Some(class) => move_realized(class, parent, runtime),
        None => {
            class.link(Some(superclass), runtime);
            hold_superclass(class, runtime);
        }
    }
    let root_metaclass = superclass.metaclass().metaclass();
    if root_metaclass != old_root_metaclass {
        // The tree lacks the subclasses that are not realized, and the table those that are not registered.
        let realized = class.realized().into_iter().flat_map(|class| tree::family(class, runtime)).map(|it| *it);
        let unrealized = table::with_yielded(runtime).filter(|it| it.realized().is_none() && it.inherits_from(class));
        for class in realized.chain(unrealized).filter(|class| !class.is_meta()) {
            class.metaclass().header().isa.store(root_metaclass.as_ptr(), Release);
        }
    }
}

fn move_realized(class: Realized, parent: Realized, runtime: &mut Runtime) {
    let pair = [class, class.meta(runtime)];
    pair.into_iter().for_each(|class| tree::remove(class, runtime));
    class.link(Some(*parent), runtime);
    memo::drop_all(runtime);
    for class in pair {
        tree::insert(class, runtime);
        cache::flush(class, runtime);
    }
    let gained = parent.flags() & (Flags::HAS_CXX_CONSTRUCT | Flags::HAS_CXX_DESTRUCT);
    for class in tree::family(class, runtime) {
        class.set_flags(gained);
        class.rw().add_conventions(parent.rw().conventions() & Conventions::INHERITS_CONFORMANCE);
    }
    overrides::add(class, overrides::of(parent, runtime), runtime);
}
