//! `+load`: classes in the order scheduled, each after its superclasses, then categories.
//!
//! Each thread has its own queue and holds no lock while it calls, so `+load` cannot deadlock with the dynamic loader.
//! A `+load` that opens another image only adds to the queue; the outer loop gets to it.

use std::collections::VecDeque;
use std::ffi::CStr;

use crate::core::class::{Class, Flags, MethodList, Realized};
use crate::core::dispatch::{Imp, Sel};
use crate::core::event::{self, Event};
use crate::core::object::pool;
use crate::core::runtime::Guarded;
use crate::core::runtime::Runtime;
use crate::sys;
use crate::sys::{Map, thread};
use std::cell::Cell;

/// By thread.
static QUEUES: Guarded<Map<usize, Queue>> = Guarded::new(sys::map());

per_thread! {
    /// Whether this thread is inside the loop that calls `+load`.
    fn is_loading() -> Cell<bool>
}

#[derive(Default)]
struct Queue {
    classes: VecDeque<Call>,
    categories: VecDeque<Call>,
    /// How many categories the current pass has left. Classes that arrive meanwhile wait for its end.
    pass: usize,
}

struct Call {
    class: Realized,
    category: Option<&'static CStr>,
    imp: Imp,
}

/// The `+load` in a list of class methods, which need not be interned.
pub fn find(class_methods: Option<MethodList>) -> Option<Imp> {
    class_methods?.find_text(c"load")?.imp()
}

/// Whether the class's `ro` has a `+load`. The class need not be realized.
pub fn is_defined_by(class: Class) -> bool {
    find(class.format().methods(class.metaclass())).is_some()
}

fn queue(runtime: &mut Runtime) -> &mut Queue {
    QUEUES.get_mut(runtime).entry(thread::id()).or_default()
}

/// Realizes `class`, and queues its own `+load` behind those of its superclasses. Each is queued once.
#[doc(alias("schedule_class_load"))]
pub fn schedule_class(class: Class, runtime: &mut Runtime) {
    let unscheduled = |class: &Realized| !class.flags().contains(Flags::LOAD_SCHEDULED);
    let waiting: Vec<Realized> = class.realize_locked(runtime).ancestry().take_while(unscheduled).collect();
    for class in waiting.into_iter().rev() {
        class.set_flags(Flags::LOAD_SCHEDULED);
        if let Some(imp) = find(class.meta(runtime).base_methods(runtime)) {
            queue(runtime).classes.push_back(Call { class, category: None, imp });
        }
    }
}

/// Queues a category's `+load`, and its class's if that is still to come.
pub fn schedule_category(class: Class, name: &'static CStr, imp: Imp, runtime: &mut Runtime) {
    schedule_class(class, runtime);
    let class = class.realize_locked(runtime);
    queue(runtime).categories.push_back(Call { class, category: Some(name), imp });
}

fn next_call() -> Option<Call> {
    let runtime = &mut Runtime::lock();
    let queues = QUEUES.get_mut(runtime);
    let queue = queues.get_mut(&thread::id())?;
    if queue.pass == 0 {
        if let Some(call) = queue.classes.pop_front() {
            return Some(call);
        }
        queue.pass = queue.categories.len();
    }
    let Some(call) = queue.categories.pop_front() else {
        queues.remove(&thread::id());
        return None;
    };
    queue.pass -= 1;
    Some(call)
}

/// Calls all that this thread has queued, unless it is doing so already. No lock may be held.
#[doc(alias("call_load_methods"))]
pub fn run() {
    struct Loading;

    impl Drop for Loading {
        fn drop(&mut self) {
            is_loading().set(false);
        }
    }

    if is_loading().replace(true) {
        return;
    }
    let _loading = Loading;
    while let Some(Call { class, category, imp }) = next_call() {
        let token = pool::push_for_load(imp);
        {
            let _span = event::span(Event::LoadBegan { class, category, imp }, Event::LoadEnded);
            // SAFETY: `+load` takes no arguments.
            unsafe { imp.cast::<unsafe extern "C-unwind" fn(Class, Sel)>()(*class, sel!(c"load")) };
        }
        pool::pop(token);
    }
}

/// In a forked child.
pub fn forget_other_threads(runtime: &mut Runtime) {
    QUEUES.get_mut(runtime).retain(|&owner, _| owner == thread::id());
}
