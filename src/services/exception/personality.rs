//! The personality routine: tells the unwinder what an Objective-C frame wants done with an exception.

use std::ffi::{CStr, c_int, c_void};
use std::ptr::null_mut;

use super::header::Exception;
use super::lsda::CallSite;
use super::type_info::TypeInfo;
use super::unwinder::{AT_HANDLER, Actions, CONTINUE, FORCED, Frame, HANDLER_FOUND, Reason, SEARCHING};
use super::{cxx, handler, hooks};
use crate::core::class::Class;

/// How an ABI's catch clauses are written.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// A clause's type is a class name or "@id", not a `std::type_info`.
    pub names_classes: bool,
    /// A handler is given the object and tells no one when it ends. So a clause with no type means `id`.
    pub takes_object: bool,
    /// `@finally` rethrows behind the C++ runtime's back.
    pub rethrows_unseen: bool,
}

/// The clause that takes an exception.
struct Catch {
    selector: isize,
    /// What a C++ handler is given.
    value: *mut c_void,
    /// The class to wrap another language's exception in.
    box_class: Option<Class>,
    /// Whether the handler can name what it caught.
    is_named: bool,
}

/// # Safety
/// The arguments are the unwinder's, and the frame's table is in this dialect.
#[inline]
pub unsafe fn visit(dialect: Dialect, actions: Actions, exception: Exception, frame: Frame) -> Reason {
    if actions & AT_HANDLER != 0
        && exception.object().is_some()
        && let Some(fields) = exception.fields()
    {
        // The matcher is asked once. `__cxa_call_unexpected` takes the pad's word for a base address, which is 0.
        let (pad, selector) = (fields.pad.take(), fields.selector.get() as isize);
        return frame.land(pad, pad_argument(dialect, exception, None), selector);
    }
    if dialect.rethrows_unseen
        && actions & (SEARCHING | FORCED) != 0
        && let Some(runtime) = cxx::runtime_in_use()
    {
        runtime.notice_rethrow(exception);
    }

    let table = frame.table();
    // SAFETY: the table and the addresses are the unwinder's, for a function that is still running.
    let site = (!table.is_null()).then(|| unsafe { CallSite::find(table, frame.function(), frame.position()) });
    let Some(site) = site.flatten() else { return CONTINUE };
    let may_catch = actions & (SEARCHING | AT_HANDLER | FORCED) != 0;
    // SAFETY: the caller's promise.
    let Some(catch) = may_catch.then(|| unsafe { choose(dialect, &site, exception, actions & FORCED != 0) }).flatten()
    else {
        let cleans_up = actions & SEARCHING == 0 && site.cleans_up();
        return if cleans_up { frame.land(site.pad, exception.as_ptr() as usize, 0) } else { CONTINUE };
    };

    if let Some(fields) = exception.fields() {
        fields.selector.set(catch.selector as c_int);
        fields.table.set(table);
        fields.pad.set(if actions & SEARCHING != 0 { site.pad } else { 0 });
        fields.caught_value.set(catch.value);
    }
    if actions & SEARCHING == 0 {
        return frame.land(site.pad, pad_argument(dialect, exception, catch.box_class), catch.selector);
    }
    if let Some(own) = exception.own() {
        own.is_claimed.set(true);
        own.is_handed_to_handler.set(catch.is_named);
    }
    HANDLER_FOUND
}

fn pad_argument(dialect: Dialect, exception: Exception, box_class: Option<Class>) -> usize {
    exception.arrive();
    if dialect.takes_object {
        // SAFETY: the exception lands here, and the handler gets only its object.
        return unsafe { handler::hand_over(exception, box_class) } as usize;
    }
    handler::expect_box(box_class);
    exception.as_ptr() as usize
}

/// # Safety
/// The site's table is in this dialect.
unsafe fn choose(dialect: Dialect, site: &CallSite, exception: Exception, is_forced: bool) -> Option<Catch> {
    site.selectors().find_map(|selector| {
        let whole = Catch { selector, value: exception.value(), box_class: None, is_named: true };
        if selector <= 0 {
            // SAFETY: a negative selector is that of a specification.
            return (selector < 0 && unsafe { breaks_specification(site, selector, exception) }).then_some(whole);
        }
        let clause = site.caught_type(selector);
        if clause.is_null() {
            let is_match =
                !dialect.takes_object || exception.object().is_some_and(|object| hooks::matches(None, object));
            return is_match.then_some(Catch { is_named: dialect.takes_object, ..whole });
        }
        if dialect.names_classes {
            // SAFETY: in this dialect a type is a string.
            let name = unsafe { CStr::from_ptr(clause.cast()) };
            return match exception.object() {
                Some(object) => (name == c"@id" || hooks::matches_name(name, object)).then_some(whole),
                None if is_forced => None,
                None => {
                    let box_class = hooks::BOX_CHOOSER.get()?(exception.class());
                    hooks::inherits_name(box_class, name).then_some(Catch { box_class, ..whole })
                }
            };
        }
        // SAFETY: in the other dialects it is a type info.
        let clause = unsafe { &*clause.cast::<TypeInfo>() };
        let value = match exception.vendor() {
            Some(_) => clause.catch(exception)?,
            None => (clause.name() == stand_in_type(is_forced)).then(null_mut)?,
        };
        Some(Catch { value, ..whole })
    })
}

/// The types under which libstdc++ lets C++ code catch what it did not throw.
fn stand_in_type(is_forced: bool) -> &'static CStr {
    if is_forced { c"N10__cxxabiv115__forced_unwindE" } else { c"N10__cxxabiv119__foreign_exceptionE" }
}

/// # Safety
/// The selector is that of one of the site's specifications.
unsafe fn breaks_specification(site: &CallSite, selector: isize, exception: Exception) -> bool {
    // SAFETY: only C++ has specifications, and lists type infos in them.
    let allows = |entry: *const c_void| unsafe { &*entry.cast::<TypeInfo>() }.catch(exception).is_some();
    exception.vendor().is_some() && !site.allowed_types(selector).any(allows)
}

/// Exports a personality routine of this name, which reads frames in this [`Dialect`].
macro_rules! export_personality {
    ($name:ident, $dialect:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "C-unwind" fn $name(
            version: std::ffi::c_int,
            actions: $crate::services::exception::unwinder::Actions,
            _class: u64,
            exception: Option<$crate::services::exception::Exception>,
            frame: $crate::services::exception::unwinder::Frame,
        ) -> $crate::services::exception::unwinder::Reason {
            match exception.filter(|_| version == 1) {
                // SAFETY: the unwinder calls the routine that the frame's compiler named.
                Some(exception) => unsafe {
                    $crate::services::exception::personality::visit($dialect, actions, exception, frame)
                },
                None => $crate::services::exception::unwinder::REFUSED,
            }
        }
    };
}
pub(crate) use export_personality;

pub const LIKE_CXX: Dialect = Dialect { names_classes: false, takes_object: false, rethrows_unseen: false };
