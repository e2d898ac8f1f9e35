//! Which runtime the program as a whole was built for.
//!
//! A Foundation serves programs of every kind, so its own image cannot say what they expect of its classes.

use std::sync::OnceLock;

use super::builtin;
use crate::core::class::{Class, Conventions, root};
use crate::core::runtime::Runtime;
use crate::loader::elf;

#[derive(Clone, Copy, PartialEq)]
enum Library {
    Robjc,
    Gcc,
    Libobjc2,
}

static BUILT_FOR: OnceLock<Library> = OnceLock::new();

/// The first object in load order that was linked with a runtime decides. A front end calls this before it adds a class,
/// with no lock held.
pub fn decide() {
    if BUILT_FOR.get().is_some() {
        return;
    }
    let sonames =
        [(c"librobjc.so.0", Library::Robjc), (c"libobjc.so.4", Library::Gcc), (c"libobjc.so.4.6", Library::Libobjc2)];
    let mut is_executable = true;
    let library = elf::find_map(|object| {
        if std::mem::take(&mut is_executable) && object.range().contains(&(decide as *const ()).addr()) {
            return Some(Library::Robjc);
        }
        sonames.iter().find(|(soname, _)| object.needed().any(|name| name == *soname)).map(|&(_, library)| library)
    });
    if BUILT_FOR.set(library.unwrap_or(Library::Robjc)).is_ok() {
        shape_root(builtin::OBJECT.class(), &mut Runtime::lock());
    }
}

/// No lock may be held.
pub fn is_gcc() -> bool {
    decide();
    BUILT_FOR.get() == Some(&Library::Gcc)
}

/// What such a program expects of every GNU class.
pub fn conventions() -> Conventions {
    match BUILT_FOR.get() {
        Some(Library::Gcc | Library::Libobjc2) => Conventions::THROWN_UNRETAINED,
        _ => Conventions::empty(),
    }
}

/// In a program for GCC's library, gives a new root class the class side that it has there: copies of its instance
/// methods, and then `Object`'s.
pub fn shape_root(class: Class, runtime: &mut Runtime) {
    if BUILT_FOR.get() == Some(&Library::Gcc) {
        root::separate_sides(class, builtin::OBJECT.class(), runtime);
    }
}
