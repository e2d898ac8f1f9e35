//! GNUstep's 2.x ABI. The 1.x ABI registers as GCC's does, in `abi::gcc`, and shares only the exceptions here.

mod class;
pub mod exception;
mod exports;
mod image;
mod ivars;
mod layout;
mod protocol;

use crate::abi::gnu::builtin;
use crate::core::class::Class;

// Code of this ABI names a class through a pointer that the defining image exports.
#[unsafe(export_name = "._OBJC_REF_CLASS_Object")]
static OBJECT_REFERENCE: Class = builtin::OBJECT.class();
#[unsafe(export_name = "._OBJC_REF_CLASS_Protocol")]
static PROTOCOL_REFERENCE: Class = builtin::PROTOCOL.class();
