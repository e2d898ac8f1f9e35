//! What an exception looks like in memory: the runtime's own, a C++ one, or another language's.
//!
//! libstdc++ and libc++abi put the same fields in front of the unwinder's header, and the thrown value behind it.
//! The runtime's own exceptions copy that layout and come from `malloc`, so either library can adopt and free them.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::mem::offset_of;
use std::ptr::{NonNull, null, null_mut};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};

use super::type_info::TypeInfo;
use super::uncaught;
use super::unwinder::{self, Header, Reason};
use crate::core::class::Conventions;
use crate::core::class::Flags;
use crate::core::dispatch;
use crate::core::object::{self, Object};
use crate::sys;

/// An exception of any language that is in flight or being handled.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct Exception(NonNull<Header>);

/// The C++ runtimes, by their exception class. Its last byte is 1 in a header made by `std::rethrow_exception`.
#[derive(Clone, Copy, PartialEq)]
#[repr(u64)]
pub enum Vendor {
    Libstdcxx = u64::from_be_bytes(*b"GNUCC++\0"),
    Libcxxabi = u64::from_be_bytes(*b"CLNGC++\0"),
}

impl Vendor {
    pub fn of_class(class: u64) -> Option<Vendor> {
        [Vendor::Libstdcxx, Vendor::Libcxxabi].into_iter().find(|&vendor| vendor as u64 == class & !1)
    }

    /// How far before the unwinder's header this runtime's `__cxa_exception` starts.
    pub fn header_size(self) -> usize {
        match self {
            Vendor::Libstdcxx => size_of::<CxxFields>(),
            Vendor::Libcxxabi => offset_of!(Own, header),
        }
    }
}

/// The part of `__cxa_exception` that both runtimes agree on.
#[repr(C)]
pub struct CxxFields {
    type_info: *const TypeInfo,
    destructor: unsafe extern "C-unwind" fn(*mut Payload),
    unexpected_handler: extern "C-unwind" fn() -> !,
    terminate_handler: extern "C-unwind" fn() -> !,
    next_caught: Cell<*mut c_void>,
    /// Negative while the exception is being rethrown.
    pub handler_count: Cell<c_int>,
    pub selector: Cell<c_int>,
    action: Cell<*const u8>,
    pub table: Cell<*const u8>,
    pub pad: Cell<usize>,
    /// What `__cxa_begin_catch` returns.
    pub caught_value: Cell<*mut c_void>,
}

/// The value that the runtime throws. C++ code takes it for an `id`.
#[repr(C)]
pub struct Payload {
    object: Option<Object>,
    type_info: TypeInfo,
    hold: Cell<Hold>,
    /// Whether the handler that the search found is given the object, as a `@finally` block is not.
    pub is_handed_to_handler: Cell<bool>,
    /// Whether this throw is included in `std::uncaught_exceptions`.
    pub is_counted: Cell<bool>,
    /// Whether the handler that the search found is in an Objective-C frame.
    pub is_claimed: Cell<bool>,
}

/// How long an exception keeps a reference to its object.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Hold {
    None,
    UntilCaught,
    ToTheEnd,
}

#[repr(C)]
struct Own {
    /// Where libstdc++ and libc++abi, in this order, keep the reference count. Each is a little-endian word.
    references: [[AtomicU32; 2]; 2],
    fields: CxxFields,
    header: Header,
    payload: Payload,
}

const _: () = assert!(offset_of!(Own, header) == 96 && offset_of!(Own, payload) == 128);

impl Exception {
    /// A new exception that carries `object`, with one reference.
    pub fn new(object: Option<Object>, vendor: Vendor) -> Exception {
        let hold = object.map_or(Hold::None, take_hold).into();
        let type_info = TypeInfo::of_thrown(object);
        let own = sys::memory::zeroed::<Own>(size_of::<Own>());
        // SAFETY: the block has `Own`'s size and alignment.
        unsafe {
            own.write(Own {
                references: [const { [AtomicU32::new(1), AtomicU32::new(0)] }; 2],
                fields: CxxFields {
                    type_info: &raw const (*own.as_ptr()).payload.type_info,
                    destructor: destroy,
                    unexpected_handler: uncaught::terminate,
                    terminate_handler: uncaught::handle_termination,
                    next_caught: Cell::new(null_mut()),
                    handler_count: Cell::new(0),
                    selector: Cell::new(0),
                    action: Cell::new(null()),
                    table: Cell::new(null()),
                    pad: Cell::new(0),
                    caught_value: Cell::new(null_mut()),
                },
                header: Header { class: vendor as u64, cleanup: Some(drop_reference), private: [0; 2] },
                payload: Payload {
                    object,
                    type_info,
                    hold,
                    is_handed_to_handler: false.into(),
                    is_counted: false.into(),
                    is_claimed: false.into(),
                },
            });
            Exception(own.byte_add(offset_of!(Own, header)).cast())
        }
    }

    /// # Safety
    /// `address` is null or that of a live `_Unwind_Exception`.
    pub unsafe fn at(address: *mut c_void) -> Option<Exception> {
        NonNull::new(address.cast()).map(Exception)
    }

    pub fn as_ptr(self) -> *mut c_void {
        self.0.as_ptr().cast()
    }

    pub fn class(self) -> u64 {
        // SAFETY: an `Exception` is live.
        unsafe { (*self.0.as_ptr()).class }
    }

    /// `None` for an exception that does not have C++'s shape.
    pub fn vendor(self) -> Option<Vendor> {
        Vendor::of_class(self.class())
    }

    pub fn fields(&self) -> Option<&CxxFields> {
        // SAFETY: the class says that the fields are there.
        self.vendor().map(|_| unsafe { self.0.cast::<CxxFields>().sub(1).as_ref() })
    }

    /// The address of the thrown value. For another language's exception, that is a guess, only good as a token.
    pub fn value(self) -> *mut c_void {
        match self.vendor() {
            // SAFETY: the `__cxa_dependent_exception` of each runtime points to the shared value from this word.
            Some(vendor) if self.class() & 1 != 0 => unsafe {
                self.0.cast::<*mut c_void>().sub(if vendor == Vendor::Libstdcxx { 10 } else { 11 }).read()
            },
            _ => self.0.as_ptr().wrapping_add(1).cast(),
        }
    }

    /// The type of the thrown value, if the exception has C++'s shape.
    pub fn type_info(&self) -> Option<&TypeInfo> {
        // SAFETY: a C++ value follows the header that it was first thrown with, whose type info outlives it.
        self.vendor().map(|_| unsafe { &*(*self.value().cast::<Header>().sub(1).cast::<CxxFields>().sub(1)).type_info })
    }

    /// The thrown object, which may be nil, if this is an Objective-C exception.
    pub fn object(self) -> Option<Option<Object>> {
        // SAFETY: the value of an Objective-C type is an `id`.
        self.type_info()?.is_objective_c().then(|| unsafe { self.value().cast::<Option<Object>>().read() })
    }

    /// `Some` for a header made by [`Exception::new`].
    pub fn own(&self) -> Option<&Payload> {
        let payload = self.0.as_ptr().wrapping_add(1).cast::<Payload>();
        let embedded = payload.wrapping_byte_add(offset_of!(Payload, type_info)).cast_const().cast();
        // SAFETY: no one else puts a type info of this runtime's inside the value that it describes.
        (self.fields()?.type_info == embedded && self.type_info()?.is_objective_c()).then(|| unsafe { &*payload })
    }

    /// Whether the exception holds a reference to its object.
    pub fn retains_object(self) -> bool {
        // SAFETY: the value of a C++ exception follows a live header.
        let first = self.vendor().and_then(|_| unsafe { Exception::at(self.value().cast::<Header>().sub(1).cast()) });
        first.is_some_and(|first| first.own().is_some_and(|payload| payload.hold.get() != Hold::None))
    }

    /// A handler is about to run. If the exception is the object's last owner, it keeps it all the same.
    pub fn arrive(self) {
        if let Some(Payload { object: Some(object), hold, is_handed_to_handler, .. }) = self.own()
            && hold.get() == Hold::UntilCaught
            && is_handed_to_handler.get()
            && !object::count::is_unique(*object)
        {
            hold.set(Hold::None);
            // SAFETY: the hold was a reference.
            unsafe { object::release(*object) };
        }
    }

    /// # Safety
    /// The exception is the runtime's own.
    pub unsafe fn add_reference(self) {
        // SAFETY: the caller's promise.
        unsafe { self.references() }.fetch_add(1, Relaxed);
    }

    /// # Safety
    /// The caller gives up its reference, or its ownership of another language's exception.
    pub unsafe fn delete(self) {
        // SAFETY: the caller's promise.
        unsafe { unwinder::_Unwind_DeleteException(self) }
    }

    fn start(self) -> *mut Own {
        self.0.as_ptr().wrapping_byte_sub(offset_of!(Own, header)).cast()
    }

    unsafe fn references(&self) -> &AtomicU32 {
        // SAFETY: the caller knows that this is the header of an `Own`.
        unsafe { &(*self.start()).references[usize::from(self.class() == Vendor::Libcxxabi as u64)][0] }
    }
}

/// Retains a thrown object, as objc4 does, so that a cleanup cannot free it in flight.
fn take_hold(object: Object) -> Hold {
    let class = object.class().realize();
    let has = |selector| class.flags().contains(Flags::DEFAULT_COUNTING) || dispatch::responds(*class, selector);
    if class.follows(Conventions::THROWN_UNRETAINED) || !has(sel!(c"retain")) {
        return Hold::None;
    }
    if !class.follows(Conventions::THROWN_UNTIL_CAUGHT) {
        object::retain(object);
        return Hold::ToTheEnd;
    }
    let is_counted = !class.flags().intersects(Flags::META | Flags::PERMANENT_INSTANCES) && !object.is_tagged();
    if !is_counted || ![sel!(c"release"), sel!(c"autorelease"), sel!(c"retainCount")].into_iter().all(has) {
        return Hold::None;
    }
    // A count that does not show this reference could not tell later whether it is the last.
    if object::count::is_unique(object::retain(object)) {
        // SAFETY: it was retained just above.
        unsafe { object::release(object) };
        return Hold::None;
    }
    Hold::UntilCaught
}

unsafe extern "C-unwind" fn drop_reference(_: Reason, exception: Exception) {
    // SAFETY: only the headers made by `Exception::new` name this function, and the last reference is the only one.
    unsafe {
        if exception.references().fetch_sub(1, AcqRel) == 1 {
            // The memory goes first, since a release can throw.
            let mut payload = (&raw const (*exception.start()).payload).read();
            libc::free(exception.start().cast());
            destroy(&mut payload);
        }
    }
}

unsafe extern "C-unwind" fn destroy(payload: *mut Payload) {
    // SAFETY: the caller passes the value of an exception that it is about to free.
    if let Payload { object: Some(object), hold, .. } = unsafe { &*payload }
        && hold.get() != Hold::None
    {
        // SAFETY: a hold is a reference.
        unsafe { object::release(*object) };
    }
}
