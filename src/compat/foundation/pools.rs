//! `@autoreleasepool` as an `NSAutoreleasePool`, so that the two nest as one stack.

use std::ffi::c_void;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::{pool_class, weak};
use crate::core::object::pool::ForeignPools;
use crate::core::object::{Object, monitor};
use crate::core::runtime::Runtime;
use crate::loader::Registry;

pub const POOLS: ForeignPools = ForeignPools { push, push_for_load, pop, add };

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

/// Only modern code pushes pools this way, which makes it the sign that weak references are to be expected.
fn push() -> *mut c_void {
    weak::expect();
    new_pool()
}

/// Making a pool initializes much of Foundation, which must wait until all its classes and categories are there.
/// Nothing marks its last module, but no later image starts before that.
fn push_for_load() -> Option<*mut c_void> {
    let address = pool_class().as_ptr().addr();
    let is_newest = Registry::of(&Runtime::lock()).all().last().is_some_and(|image| image.range.contains(&address));
    (!is_newest).then(new_pool)
}

fn pop(pool: *mut c_void) {
    // SAFETY: the token is a pool, and -release takes and returns nothing.
    unsafe { Object::from_ptr(pool).map(|pool| send!(pool, c"release" => ())) };
}

fn add(object: Object) -> bool {
    // SAFETY: these are the methods' types.
    unsafe {
        let pool = send!(pool_class(), c"currentPool" => Option<Object>);
        pool.map(|pool| send!(pool, c"addObject:", object => ())).is_some()
    }
}
