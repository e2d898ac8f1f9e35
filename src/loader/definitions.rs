//! The last steps for code that registers file by file: `+load`, then the callback that hears of each definition.

use std::ffi::c_void;

use super::{hierarchy, load, waiting};
use crate::core::class::Class;
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::hook::Hook;
use crate::sys::lock::MutexGuard;

/// A class; with a category's record as its compiler wrote it, or null for the class itself.
pub type Definition = (Option<Class>, *const c_void);

/// In which order a file's `+load` methods come.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// As added, and classes before categories.
    AsAdded,
    /// See [`hierarchy`]. A class's categories come before its subclasses.
    ByHierarchy,
}

type Listing = Box<dyn Fn(&Runtime) -> Vec<Definition> + Send>;

struct File {
    definitions: Listing,
    order: Order,
}

#[cfg_attr(target_os = "linux", unsafe(export_name = "_objc_load_callback"))]
pub static CALLBACK: Hook<unsafe extern "C-unwind" fn(Option<Class>, *const c_void)> = Hook::empty();

/// The files whose `+load` and callback are still to come.
static UNFINISHED: Guarded<Vec<File>> = Guarded::new(Vec::new());

/// Leaves a file to the next [`finish`].
pub fn defer(definitions: impl Fn(&Runtime) -> Vec<Definition> + Send + 'static, order: Order, runtime: &mut Runtime) {
    UNFINISHED.get_mut(runtime).push(File { definitions: Box::new(definitions), order });
}

/// Serves the files that wait for classes which another front end has added since. No lock may be held.
pub fn catch_up() {
    let mut runtime = Runtime::lock();
    waiting::catch_up(&mut runtime);
    finish(runtime);
}

/// Calls `+load` and then the callback, unless a class still waits for its superclass.
pub fn finish(mut runtime: MutexGuard<Runtime>) {
    if waiting::has_orphans(&runtime) {
        return;
    }
    let files = std::mem::take(UNFINISHED.get_mut(&mut runtime));
    let has_loads = if waiting::held_loads(&runtime) > 1 && files.iter().any(|file| file.order == Order::ByHierarchy) {
        let listed = files.iter().rev().flat_map(|file| (file.definitions)(&runtime)).filter_map(|(class, _)| class);
        waiting::schedule_loads_by_rank(&hierarchy::ranks(listed), &mut runtime);
        true
    } else {
        waiting::schedule_loads(&mut runtime)
    };
    drop(runtime);
    if has_loads {
        load::run();
    }
    // The callback's users expect the newest file first.
    for file in files.into_iter().rev().filter(|_| CALLBACK.get().is_some()) {
        let definitions = (file.definitions)(&Runtime::lock());
        report(definitions);
    }
}

/// No lock may be held.
pub fn report(definitions: impl IntoIterator<Item = Definition>) {
    if let Some(callback) = CALLBACK.get() {
        // SAFETY: the variable holds a function of its declared type.
        definitions.into_iter().for_each(|(class, category)| unsafe { callback(class, category) });
    }
}
