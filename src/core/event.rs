//! What the core reports as it works, for whoever traces it. Every event comes from a slow path.

use std::ffi::CStr;

use crate::core::class::category::Category;
use crate::core::class::initialize::Cause;
use crate::core::class::{Class, Method, Realized};
use crate::core::dispatch::Imp;
use crate::core::runtime::Runtime;
pub use crate::upward::emit;

/// The first seven come under the runtime lock, and the others with no lock held.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    ClassAdded(Class, &'a Runtime),
    ClassDisposed(Class),
    Realized(Realized),
    /// It gets an `rwe`.
    Extended(Realized),
    /// The API gives it something other than a method, named by a noun such as `property`.
    Amended(Realized, &'static CStr),
    /// Its method lists are not interned yet.
    CategoryAdded(Class, &'a Category),
    CategoryAttached(Realized, &'a Category),

    /// The class at this address was asked for, and realized if it needed to be. Zero is a name that no class has.
    Requested(usize),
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
