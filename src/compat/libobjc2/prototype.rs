//! Objects with methods of their own.
//!
//! Such an object moves to its *own class*, which no name leads to. A clone's own class is a subclass of its
//! prototype's. Between the first own class and the real one stands a *keeper*, which hides them from `-class` and
//! frees them in `-dealloc`; being a class apart, it leaves the program free to add those two methods as well.

use std::ffi::CStr;

use crate::core::class::{Class, Flags, Realized, method, pair};
use crate::core::dispatch::{Imp, Sel, lookup};
use crate::core::object::{Object, count, instance, monitor};
use crate::core::runtime::Runtime;
use crate::sys::lock::{self, Mutex, Rank};
use crate::sys::{self, Map};

#[derive(Clone, Copy)]
struct Origin {
    real_class: Class,
    /// Retained.
    prototype: Option<Object>,
}

/// By own class.
static ORIGINS: Mutex<Map<Class, Origin>> = lock::mutex(Rank::Leaf, sys::map());

/// The object's own class, which key-value observing may have subclassed.
fn find(object: Object) -> Option<(Class, Origin)> {
    let origins = ORIGINS.lock();
    object.class_if_any()?.lineage().find_map(|class| Some((class, *origins.get(&class)?)))
}

fn unnamed_subclass(superclass: Class) -> Option<Realized> {
    let runtime = &mut Runtime::lock();
    let class = pair::allocate(Some(superclass), c"<own class>", 0, runtime)?;
    [class, class.meta(runtime)].iter().for_each(|class| class.clear_flags(Flags::CONSTRUCTING));
    Some(class)
}

/// # Safety
/// The class has the layout of the object's own.
unsafe fn move_to(object: Object, class: Class) {
    // SAFETY: the caller's promise.
    unsafe { instance::set_class(object, class.as_ptr().cast()) };
}

fn new_keeper(real_class: Class) -> Option<Realized> {
    let keeper = unnamed_subclass(real_class)?;
    let add =
        |class, selector: Sel, imp: Imp, types: &CStr| method::add(class, selector.name(), Some(imp), Some(types));
    add(keeper, sel!(c"class"), imp!(class), c"#16@0:8");
    add(keeper, sel!(c"dealloc"), imp!(dealloc), c"v16@0:8");
    add(keeper.metaclass().realize(), sel!(c"initialize"), imp!(initialize), c"v16@0:8");
    Some(keeper)
}

/// The class whose methods only this object and its clones have. A tagged pointer cannot have one.
pub fn own_class(object: Object) -> Option<Realized> {
    if object.is_tagged() {
        return None;
    }
    let real_class = object.class().ensure_initialized();
    if real_class.is_meta() {
        return Some(real_class);
    }
    let _one_thread = monitor::Held::new(object.address());
    if let Some((own, _)) = find(object) {
        return Some(own.realize());
    }
    let own = unnamed_subclass(*new_keeper(*real_class)?)?;
    ORIGINS.lock().insert(*own, Origin { real_class: *real_class, prototype: None });
    // SAFETY: it is a subclass with no ivars.
    unsafe { move_to(object, *own) };
    Some(own)
}

/// A tagged pointer is its own clone, and a class has none.
pub fn clone(prototype: Object) -> Option<Object> {
    if prototype.is_tagged() {
        return Some(prototype);
    }
    own_class(prototype)?;
    let (parent, origin) = find(prototype)?;
    let own = unnamed_subclass(parent)?;
    let prototype = Some(count::retain(prototype));
    ORIGINS.lock().insert(*own, Origin { prototype, ..origin });
    instance::create(own.ensure_initialized(), 0)
}

pub fn of(clone: Object) -> Option<Object> {
    find(clone)?.1.prototype
}

/// The real class's `+initialize` must not run again for each object.
extern "C" fn initialize(_: Class, _: Sel) {}

extern "C" fn class(object: Object, _: Sel) -> Class {
    find(object).map_or(object.class(), |(_, origin)| origin.real_class)
}

unsafe extern "C-unwind" fn dealloc(object: Object, selector: Sel) {
    let Some((own, Origin { real_class, prototype })) = find(object) else { return };
    // The real `-dealloc` may leave the object in memory.
    // SAFETY: the classes below it add no ivars.
    unsafe { move_to(object, real_class) };
    // SAFETY: `-dealloc` takes no arguments.
    unsafe { lookup::for_send(object, selector).cast::<unsafe extern "C-unwind" fn(Object, Sel)>()(object, selector) };
    ORIGINS.lock().remove(&own);
    let keeper = own.superclass().filter(|_| prototype.is_none());
    // SAFETY: this object was the last to use them, since each clone retains its prototype.
    [own].into_iter().chain(keeper).for_each(|class| unsafe { pair::dispose(class.realize()) });
    // SAFETY: a clone retains its prototype.
    prototype.into_iter().for_each(|prototype| unsafe { count::release(prototype) });
}
