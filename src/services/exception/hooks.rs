//! What a program can change about exceptions, and what happens when it changes nothing.

use std::ffi::{CStr, c_int};

pub use super::type_info::MATCHES_STATIC_TYPE;
use crate::core::class::{self, Class};
use crate::core::object::Object;
use crate::sys::hook::Hook;

pub type Preprocessor = extern "C-unwind" fn(Option<Object>) -> Option<Object>;
pub type Matcher = extern "C-unwind" fn(Option<Class>, Option<Object>) -> c_int;
pub type UncaughtHandler = extern "C-unwind" fn(Option<Object>);
type BoxChooser = extern "C-unwind" fn(u64) -> Option<Class>;

pub static PREPROCESSOR: Hook<Preprocessor> = Hook::empty();
pub static MATCHER: Hook<Matcher> = Hook::empty();

/// Programs assign this and the next one directly.
#[unsafe(export_name = "_objc_unexpected_exception")]
pub static UNCAUGHT_HANDLER: Hook<UncaughtHandler> = Hook::empty();

/// Gives the class whose instances stand for another language's exceptions.
#[unsafe(export_name = "_objc_class_for_boxing_foreign_exception")]
pub static BOX_CHOOSER: Hook<BoxChooser> = Hook::empty();

pub extern "C-unwind" fn default_preprocessor(object: Option<Object>) -> Option<Object> {
    object
}

pub extern "C-unwind" fn default_uncaught_handler(_: Option<Object>) {}

/// No class stands for `id`; only a dialect that takes the object asks about that.
pub extern "C-unwind" fn default_matcher(class: Option<Class>, object: Option<Object>) -> c_int {
    class.is_none_or(|class| lineage(object.map(Object::class)).any(|ancestor| ancestor == class)).into()
}

pub fn matches(class: Option<Class>, object: Option<Object>) -> bool {
    MATCHER.get().unwrap_or(default_matcher)(class, object) != 0
}

/// Comparing names needs no lock, and lets a clause name a class that was never loaded.
pub fn matches_name(name: &CStr, object: Option<Object>) -> bool {
    match MATCHER.get() {
        None => inherits_name(object.map(Object::class), name),
        Some(matcher) => class::table::look_up(name).is_some_and(|class| matcher(Some(class), object) != 0),
    }
}

/// A metaclass has its class's name, but a thrown class is no instance of itself.
pub fn inherits_name(class: Option<Class>, name: &CStr) -> bool {
    lineage(class).any(|ancestor| ancestor.name() == name && !ancestor.is_meta())
}

fn lineage(class: Option<Class>) -> impl Iterator<Item = Class> {
    class.into_iter().flat_map(Class::lineage)
}
