//! What the runtime did, as events. `print` shows them for `OBJC_PRINT_*`; `record` logs them for the `robjc` tool.
//!
//! Every event comes from a slow path, so a warm send costs the same whether or not anyone listens.

pub mod print;
mod record;

use std::ffi::CStr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::class::category::Category;
use crate::class::initialize::Cause;
use crate::class::{Class, Method, Realized};
use crate::dispatch::Imp;
use crate::image::Image;
use crate::runtime::Runtime;

/// The first six come under the runtime lock, and the others with no lock held.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    ImageAdded(&'a Image),
    ClassAdded(Class, &'a Runtime),
    ClassDisposed(Class),
    Realized(Realized),
    /// Its method lists are not interned yet.
    CategoryAdded(Class, &'a Category),
    CategoryAttached(Realized, &'a Category),

    ImageMapped(&'a Image),
    ImageInitialized(&'a Image),
    ImageUnmapped(&'a Image),
    LoadBegan {
        class: Realized,
        category: Option<&'static CStr>,
        imp: Imp,
    },
    LoadEnded,
    InitializeBegan {
        class: Realized,
        /// `None` if neither the class nor a superclass has `+initialize`.
        imp: Option<Imp>,
        cause: Option<Cause>,
    },
    InitializeEnded(Realized),
    MethodAdded(Realized, Method),
    MethodReplaced {
        method: Method,
        new: Option<Imp>,
    },
    MethodsExchanged {
        methods: [Method; 2],
        old: [Option<Imp>; 2],
    },
}

static PRINTING: AtomicBool = AtomicBool::new(false);
static RECORDING: AtomicBool = AtomicBool::new(false);

/// Called once, under the runtime lock, before the first event.
pub fn start() {
    PRINTING.store(print::is_wanted(), Relaxed);
    RECORDING.store(record::start(), Relaxed);
}

#[inline]
pub fn emit(event: Event) {
    if PRINTING.load(Relaxed) {
        print::event(&event);
    }
    if RECORDING.load(Relaxed) {
        record::event(&event);
    }
}

/// Emits `begin` now, and `end` when the result is dropped, also by an exception.
pub fn span<'a>(begin: Event, end: Event<'a>) -> impl Drop + use<'a> {
    struct Span<'a>(Event<'a>);

    impl Drop for Span<'_> {
        fn drop(&mut self) {
            emit(self.0);
        }
    }

    emit(begin);
    Span(end)
}
