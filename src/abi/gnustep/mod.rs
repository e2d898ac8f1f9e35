//! GNUstep's 2.x ABI, and the parts of its runtime's interface that the core has no notion of.
//!
//! The 1.x ABI registers as GCC's does, in `abi::gcc`, and uses only the slots here.

mod class;
mod image;
mod ivars;
mod layout;
mod protocol;
pub mod prototype;
pub mod slot;

pub use image::{ImageRecord, load};

use crate::abi::gcc::builtin;
use crate::class::Class;

// Code of this ABI names a class through a pointer that the defining image exports.
#[unsafe(export_name = "._OBJC_REF_CLASS_Object")]
static OBJECT_REFERENCE: Class = builtin::OBJECT.class();
#[unsafe(export_name = "._OBJC_REF_CLASS_Protocol")]
static PROTOCOL_REFERENCE: Class = builtin::PROTOCOL.class();
