//! A root class whose class side does not inherit from its instance side, but has copies of those methods. Changing a
//! method on one side then leaves the other alone.

use std::sync::atomic::Ordering::Release;

use super::method::loan::{self, Winner};
use super::{Class, tree};
use crate::core::dispatch::cache;
use crate::core::runtime::Runtime;

/// Makes the metaclass of a root that has no subclasses yet an instance and a subclass of `top`, another root or itself.
pub fn separate_sides(class: Class, top: Class, runtime: &mut Runtime) {
    top.realize_locked(runtime);
    let metaclass = class.realize_locked(runtime).meta(runtime);
    tree::remove(metaclass, runtime);
    metaclass.header().isa.store(top.metaclass().as_ptr(), Release);
    metaclass.store_superclass(Some(top));
    tree::insert(metaclass, runtime);
    cache::flush(metaclass, runtime);
    loan::open(class, false, metaclass, Winner::First, runtime);
}
