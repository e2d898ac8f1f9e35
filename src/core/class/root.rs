//! Root classes of other shapes than in objc4.

use std::sync::atomic::Ordering::Release;

use super::method::loan::{self, Winner};
use super::{Class, Conventions, Flags, InstanceLayout, Realized, memo, tree};
use crate::core::dispatch::cache;
use crate::core::runtime::Runtime;

/// Makes the metaclass of a root that has no subclasses yet an instance and a subclass of `top`, another root or itself.
/// It gets copies of the instance methods, so that changing a method on one side leaves the other alone.
pub fn separate_sides(class: Class, top: Class, runtime: &mut Runtime) {
    top.realize_locked(runtime);
    let metaclass = class.realize_locked(runtime).meta(runtime);
    tree::remove(metaclass, runtime);
    metaclass.header().isa.store(top.metaclass().as_ptr(), Release);
    metaclass.store_superclass(Some(top));
    tree::insert(metaclass, runtime);
    cache::flush(metaclass, runtime);
    memo::drop_all(runtime);
    loan::open(class, false, metaclass, Winner::First, runtime);
}

/// Takes the room for the isa from a root that was just allocated, and gives it an object model and conventions.
pub fn make_empty(class: Realized, model: Flags, conventions: Conventions, runtime: &mut Runtime) {
    class.rw().set_layout(InstanceLayout { size: 0, alignment: 1 });
    for side in [class, class.meta(runtime)] {
        side.set_flags(model);
        side.rw().add_conventions(conventions);
    }
}
