//! Asking the program for a class that the table lacks. The hook runs with no lock held.

use std::ffi::{CStr, CString, c_char};

use super::Class;
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::hook::Hook;
use crate::sys::thread;

type MissingClassHook = unsafe extern "C-unwind" fn(*const c_char, *mut Option<Class>) -> i8;

/// `objc_setHook_getClass`.
pub static HOOK: Hook<MissingClassHook> = Hook::new(finds_nothing);

unsafe extern "C-unwind" fn finds_nothing(_: *const c_char, _: *mut Option<Class>) -> i8 {
    0
}

/// The names that threads are asking [`HOOK`] for.
static BEING_ASKED: Guarded<Vec<(usize, CString)>> = Guarded::new(Vec::new());

pub fn forget_other_threads(runtime: &mut Runtime) {
    BEING_ASKED.get_mut(runtime).retain(|&(asker, _)| asker == thread::id());
}

/// A hook that looks up the name it is being asked for gets nil.
pub(super) fn ask_hook(name: &CStr) -> Option<Class> {
    struct Asking((usize, CString));

    impl Drop for Asking {
        fn drop(&mut self) {
            BEING_ASKED.get_mut(&mut Runtime::lock()).retain(|question| *question != self.0);
        }
    }

    let hook = HOOK.get().filter(|&hook| !std::ptr::fn_addr_eq(hook, finds_nothing as MissingClassHook))?;
    let question = (thread::id(), name.to_owned());
    {
        let runtime = &mut Runtime::lock();
        let being_asked = BEING_ASKED.get_mut(runtime);
        if being_asked.contains(&question) {
            return None;
        }
        being_asked.push(question.clone());
    }
    let _asking = Asking(question);
    let mut class = None;
    // SAFETY: the hook has this type, and both pointers outlive the call.
    let found = unsafe { hook(name.as_ptr(), &mut class) } != 0;
    class.filter(|_| found)
}
