//! The `OBJC_PRINT_*` lines, in the wording that objc4's users search for.

use std::ffi::CStr;

use super::Event;
use crate::core::class::{MethodList, Realized};
use crate::core::dispatch::Imp;
use crate::core::runtime::Runtime;
use crate::loader::Registry;
use crate::loader::{Image, Step};
use crate::sys::log::Text;
use crate::sys::options::Opt;

pub(super) fn is_wanted() -> bool {
    [Opt::PrintImages, Opt::PrintClassSetup, Opt::PrintLoadMethods, Opt::PrintInitializeMethods]
        .iter()
        .any(|it| it.is_on())
}

#[cold]
pub(super) fn image(step: Step, image: &Image) {
    match step {
        _ if !Opt::PrintImages.is_on() => {}
        Step::Added => {}
        Step::Mapped => inform!("IMAGES: loading image for {image}"),
        Step::Initialized => inform!("IMAGES: calling +load methods in {image}"),
        Step::Unmapped => inform!("IMAGES: unloading image for {image}"),
    }
}

#[cold]
pub(super) fn event(event: &Event) {
    // SAFETY: it has no preconditions.
    let thread = unsafe { libc::pthread_self() };
    match *event {
        Event::Realized(class) if Opt::PrintClassSetup.is_on() => {
            inform!("CLASS: realizing class '{class}' {:p}", class.as_ptr());
            inform!("CLASS: realizing class '{class}' (meta) {:p}", class.metaclass().as_ptr());
        }
        Event::CategoryAttached(class, category) if Opt::PrintClassSetup.is_on() => {
            inform!("CLASS: attaching category ({}) to class '{class}'", Text(category.name));
        }
        Event::LoadBegan { class, category, .. } if Opt::PrintLoadMethods.is_on() => match category {
            Some(category) => inform!("LOAD: +[{class}({}) load]", Text(category)),
            None => inform!("LOAD: +[{class} load]"),
        },
        Event::InitializeBegan { class, .. } if Opt::PrintInitializeMethods.is_on() => {
            inform!("INITIALIZE: thread {thread:#x}: calling +[{class} initialize]");
        }
        Event::InitializeEnded(class) if Opt::PrintInitializeMethods.is_on() => {
            inform!("INITIALIZE: thread {thread:#x}: finished +[{class} initialize]");
        }
        _ => {}
    }
}

/// Lists the methods of `class` that a category's `methods`, interned and about to attach, will hide.
#[cold]
pub fn shadowed_methods(class: Realized, category: &CStr, methods: MethodList, runtime: &mut Runtime) {
    // Each `+load` is called directly, so none hides another.
    for new in methods.iter().filter(|method| !class.is_meta() || method.text() != c"load") {
        let Some(old) = class.own_method(new.name(), runtime) else { continue };
        let [old_imp, new_imp] = [old, new].map(|method| method.imp().map_or(0, Imp::address));
        inform!(
            "REPLACED: {}[{class} {}]  by category {}  (IMP was {old_imp:#x} ({}), now {new_imp:#x} ({}))",
            class.sign(),
            Text(new.text()),
            Text(category),
            Registry::of(runtime).name_at(old_imp),
            Registry::of(runtime).name_at(new_imp),
        );
    }
}
