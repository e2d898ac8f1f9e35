//! Methods: handles to the compilers' records, a class's lists of them, and changes to those.

mod change;
mod lists;
#[cfg_attr(target_os = "macos", expect(dead_code))]
pub mod loan;
mod record;
pub(super) mod structors;

use std::ffi::c_char;

pub use change::{add, exchange, replace, set_imp};
pub(super) use lists::Index;
pub use record::{Layout, Method, MethodList, Record, StandIn};

use crate::core::dispatch::Sel;
use crate::core::runtime::Runtime;
use crate::encoding::{self, Cursor};
use crate::sys::Map;

/// C's `struct objc_method_description`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Description {
    pub name: Option<Sel>,
    pub types: *const c_char,
}

/// What `method_getDescription` has handed out.
pub type Descriptions = Map<Method, Box<Description>>;

impl Method {
    /// The encoding of the result, then that of each argument. A malformed one is fatal.
    #[inline(always)]
    pub fn signature(self) -> impl Iterator<Item = &'static [u8]> {
        let types = Some(self.types_ptr()).filter(|types| !types.is_null()).unwrap_or(c"".as_ptr());
        // SAFETY: the types are a terminated string that lives as long as the method.
        let types = unsafe { Cursor::from_ptr(types) };
        encoding::parts_at(types).map(move |part| part.unwrap_or_else(|fault| fault.report(types)))
    }

    /// Lives as long as the method.
    pub fn description(self, runtime: &mut Runtime) -> *mut Description {
        let describe = || Box::new(Description { name: Some(self.selector()), types: self.types_ptr() });
        &raw mut **runtime.descriptions.entry(self).or_insert_with(describe)
    }
}
