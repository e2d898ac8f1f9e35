//! `+initialize`: sent before a class's first message, superclass first, once, with no lock held.

mod gate;

use std::ffi::c_void;
use std::sync::atomic::AtomicU32;

use gate::{Gate, State, Subject};

use super::{Class, Flags, Realized, overrides, tree};
use crate::core::dispatch::{Sel, lookup};
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;
use crate::sys::lock::{self, Rank};
use crate::sys::thread;

static GATE: Gate<Realized> = Gate { state: lock::mutex(Rank::Initialize, State::new()), endings: AtomicU32::new(0) };

/// The message or question that needed the class initialized.
#[derive(Clone, Copy)]
pub struct Cause {
    /// The class that was searched: a metaclass, for a class method.
    pub class: Realized,
    pub selector: Sel,
}

/// Called with its context before each `+initialize`.
#[derive(Clone, Copy)]
pub struct Observer(pub unsafe extern "C-unwind" fn(*mut c_void, Option<Class>), pub *mut c_void);

impl Subject for Realized {
    fn parent(self) -> Option<Realized> {
        Realized::parent(self)
    }

    fn is_done(self) -> bool {
        self.flags().contains(Flags::INITIALIZED)
    }

    fn mark_done(self) {
        let runtime = &mut Runtime::lock();
        overrides::publish(self, Flags::DEFAULTS, runtime);
        self.ro().did_initialize();
        self.set_flags(Flags::INITIALIZED);
        if original(self, runtime) == self {
            self.meta(runtime).set_flags(Flags::INITIALIZED);
        }
    }
}

/// The class that `class` is a duplicate of, or else itself.
fn original(class: Realized, runtime: &Runtime) -> Realized {
    class.meta(runtime).non_meta()
}

/// Returns once this thread may send messages to `class` or its instances.
#[inline]
pub fn ensure(class: Realized, cause: Option<Cause>) {
    if !class.is_done() {
        initialize_ancestry(class.non_meta(), cause);
    }
}

#[cold]
#[inline(never)]
#[doc(alias("initializeNonMetaClass"))]
fn initialize_ancestry(class: Realized, cause: Option<Cause>) {
    let waiting: Vec<Realized> = class.ancestry().take_while(|class| !class.is_done()).collect();
    for class in waiting.into_iter().rev() {
        if GATE.enter(class, thread::id()) {
            run(class, cause);
        }
    }
}

#[doc(alias("callInitialize"))]
fn run(class: Realized, cause: Option<Cause>) {
    /// A class whose `+initialize` throws counts as initialized.
    struct Running(Realized);

    impl Drop for Running {
        fn drop(&mut self) {
            crate::sys::tsan::release(self.0.as_ptr().addr());
            GATE.leave(self.0);
        }
    }

    let _running = Running(class);
    let (original, observers) = {
        let runtime = &mut Runtime::lock();
        // Such a class's `-retain` may just call `objc_retain`, which must not send it back.
        if class.flags().contains(Flags::COUNT_HEADER) {
            overrides::publish(class, Flags::DEFAULT_COUNTING, runtime);
        }
        class.set_flags(Flags::INITIALIZE_BEGUN);
        (original(class, runtime), runtime.initialize_observers.clone())
    };
    if original != class {
        return ensure(original, cause);
    }
    observers.into_iter().for_each(|observer| observer.call(*class));

    let selector = sel!(c"initialize");
    let imp = lookup::existing(class.metaclass(), selector);
    let _span = event::span(Event::InitializeBegan { class, imp, cause }, Event::InitializeEnded(class));
    if let Some(imp) = imp {
        // SAFETY: `+initialize` takes no arguments.
        unsafe { imp.cast::<unsafe extern "C-unwind" fn(Class, Sel)>()(*class, selector) };
    }
}

impl Observer {
    fn call(self, class: Class) {
        // SAFETY: the promise made to `add`.
        unsafe { self.0(self.1, Some(class)) }
    }

    /// Also calls it at once for each class whose `+initialize` has begun.
    ///
    /// # Safety
    /// The function may be called with this context, from any thread and for good.
    pub unsafe fn add(self) {
        let begun: Vec<Realized> = {
            let runtime = &mut Runtime::lock();
            runtime.initialize_observers.push(self);
            let classes = tree::roots(runtime).flat_map(|root| tree::family(root, runtime));
            classes.filter(|class| class.flags().contains(Flags::INITIALIZE_BEGUN)).collect()
        };
        begun.into_iter().for_each(|class| self.call(*class));
    }
}

/// Before `class` is disposed of.
pub(super) fn forget(class: Realized) {
    GATE.forget(class);
}

pub fn after_fork() {
    GATE.abandon_others(thread::id());
}
