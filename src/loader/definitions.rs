//! The last steps for code that registers file by file: `+load`, then the callback that hears of each definition.

use std::ffi::c_void;

use super::{load, waiting};
use crate::core::class::Class;
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::hook::Hook;
use crate::sys::lock::MutexGuard;

/// A class; with a category's record as its compiler wrote it, or null for the class itself.
pub type Definition = (Option<Class>, *const c_void);

/// Lists what one file defines.
type File = Box<dyn FnOnce(&Runtime) -> Vec<Definition>>;

#[cfg_attr(target_os = "linux", unsafe(export_name = "_objc_load_callback"))]
pub static CALLBACK: Hook<unsafe extern "C-unwind" fn(Option<Class>, *const c_void)> = Hook::empty();

/// The files whose `+load` and callback are still to come.
static UNFINISHED: Guarded<Vec<File>> = Guarded::new(Vec::new());

/// Leaves a file to the next [`finish`].
pub fn defer(file: impl FnOnce(&Runtime) -> Vec<Definition> + 'static, runtime: &mut Runtime) {
    UNFINISHED.get_mut(runtime).push(Box::new(file));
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
    let has_loads = waiting::schedule_loads(&mut runtime);
    drop(runtime);
    if has_loads {
        load::run();
    }
    // The callback's users expect the newest file first.
    for file in files.into_iter().rev().filter(|_| CALLBACK.get().is_some()) {
        let definitions = file(&Runtime::lock());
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
