//! Setting the runtime up, in a new process and in a forked child.

use crate::core::class;
use crate::core::object;
use crate::core::runtime::Runtime;
use crate::loader;
use crate::services::block;
use crate::services::builtin;
use crate::services::inspection;
use crate::services::trace;
use crate::sys;

/// Called once, at the first taking of the runtime lock: objc4's `_objc_init`.
#[cold]
#[doc(alias("_objc_init"))]
pub fn start(runtime: &mut Runtime) {
    sys::log::abort_on_panic();
    sys::valgrind::detect();
    inspection::start(runtime);
    sys::fork::install_handlers();

    sys::options::describe();
    trace::start();
    class::overrides::watch_names();
    builtin::register(runtime);
    block::register(runtime);
    #[cfg(target_os = "linux")]
    crate::abi::gnu::builtin::register(runtime);
    // A static link takes a constructor only if something refers to it.
    std::hint::black_box(&CONSTRUCTOR);
}

/// Installs the fork handlers even in a program that uses only selectors or blocks, which never take the runtime lock.
#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
static CONSTRUCTOR: extern "C" fn() = {
    extern "C" fn construct() {
        #[cfg(target_os = "linux")]
        let has_the_classes = crate::compat::second_runtime::settle();
        drop(Runtime::lock());
        #[cfg(target_os = "linux")]
        {
            block::neighbour::greet();
            if has_the_classes {
                crate::compat::foundation::blocks::replace_winning_stubs();
            }
            #[cfg(target_arch = "x86_64")]
            crate::abi::apple::near_send::adopt_copies();
        }
        #[cfg(target_os = "macos")]
        crate::abi::apple::macho::watch_images();
    }
    construct
};

/// In a forked child, where the other threads are gone and their work will never be finished.
pub fn after_fork() {
    class::initialize::after_fork();
    class::missing::forget_other_threads(&mut Runtime::lock());
    loader::load::forget_other_threads(&mut Runtime::lock());
    object::after_fork();
}
