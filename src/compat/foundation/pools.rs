//! `@autoreleasepool` as an `NSAutoreleasePool`, so that the two nest as one stack.

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::pool_class;
use super::wrapped::Wrapped;
use crate::core::class::{Class, Flags};
use crate::core::dispatch::Sel;
use crate::core::object::pool;
use crate::core::object::pool::ForeignPools;
use crate::core::object::{Object, monitor};
use crate::core::runtime::Runtime;
use crate::loader::Registry;

pub const POOLS: ForeignPools = ForeignPools { push: new_pool, push_for_load, pop, pop_all, add };

/// The first `+new` sets up two static pointers with no lock, and crashes a thread that sees only one. So others wait.
fn new_pool() -> *mut c_void {
    static IS_SET_UP: AtomicBool = AtomicBool::new(false);
    // SAFETY: +new takes nothing and returns an object.
    let new = || unsafe { send!(pool_class(), c"new" => *mut c_void) };
    if IS_SET_UP.load(Acquire) {
        return new();
    }
    let _alone = monitor::Held::new((&raw const IS_SET_UP).addr());
    let pool = new();
    IS_SET_UP.store(true, Release);
    pool
}

/// Making a pool initializes much of Foundation, which must wait until all its classes and categories are there.
/// Nothing marks its last module, but no later image starts before that.
fn push_for_load() -> Option<*mut c_void> {
    let address = pool_class().as_ptr().addr();
    let is_newest = Registry::of(&Runtime::lock()).all().last().is_some_and(|image| image.range.contains(&address));
    (!is_newest).then(new_pool)
}

/// # Safety
/// As for [`pool::pop`].
unsafe fn pop(pool: *mut c_void) {
    // SAFETY: the token is a pool, and -release takes and returns nothing.
    unsafe { Object::from_ptr(pool).map(|pool| send!(pool, c"release" => ())) };
}

fn current() -> Option<Object> {
    // SAFETY: +currentPool takes nothing and returns an object.
    unsafe { send!(pool_class(), c"currentPool" => Option<Object>) }
}

/// # Safety
/// The caller gives up a reference that it owns.
unsafe fn add(object: Object) -> bool {
    // SAFETY: -addObject: takes an object and returns nothing.
    current().map(|pool| unsafe { send!(pool, c"addObject:", object => ()) }).is_some()
}

/// Foundation's `+[NSAutoreleasePool addObject:]`, once [`add_or_pass_on`] has taken its place.
static ADD_OBJECT: Wrapped<unsafe extern "C-unwind" fn(Class, Sel, Option<Object>)> = Wrapped::new();

/// Makes the pools that were pushed before Foundation came take what it autoreleases. It must precede the first
/// `+initialize`, in which `NSObject` looks the method up for good.
pub fn serve_older_pools() {
    if pool::may_have_own() {
        // SAFETY: the method takes an object and returns nothing.
        unsafe { ADD_OBJECT.wrap(pool_class().metaclass(), c"addObject:", add_or_pass_on as *const ()) };
    }
}

unsafe extern "C-unwind" fn add_or_pass_on(class: Class, selector: Sel, object: Option<Object>) {
    match object {
        // SAFETY: the sender gives up a reference.
        Some(object) if pool::is_inside_own() => unsafe { pool::add(object) },
        // SAFETY: these are the method's arguments.
        _ => ADD_OBJECT.original().into_iter().for_each(|add| unsafe { add(class, selector, object) }),
    }
}

/// # Safety
/// As for [`pool::pop`].
unsafe fn pop_all() {
    let is_in_use = ADD_OBJECT.original().is_some() && pool_class().flags().contains(Flags::INITIALIZED);
    while let Some(pool) = is_in_use.then(current).flatten() {
        // SAFETY: the caller's promise.
        unsafe { pop(pool.as_ptr()) };
    }
}
