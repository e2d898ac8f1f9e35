//! The personality routines of both GNUstep ABIs, and the type infos that their Objective-C++ clauses point to.

use std::cell::UnsafeCell;

use crate::services::exception::personality::{Dialect, LIKE_CXX, export_personality};
use crate::services::exception::type_info::{Naming, TypeInfo, Vtable};

export_personality!(__gnustep_objc_personality_v0, Dialect { names_classes: true, ..LIKE_CXX });
export_personality!(__gnustep_objcxx_personality_v0, Dialect { rethrows_unseen: true, ..LIKE_CXX });

#[unsafe(export_name = "_ZTVN7gnustep7libobjc22__objc_class_type_infoE")]
static VTABLE: Vtable = Vtable::new(Naming::ClassName);

/// A type info that another library's constructor may write.
#[repr(transparent)]
pub struct Overwritable(pub UnsafeCell<TypeInfo>);

// SAFETY: only constructors write it, which the dynamic loader runs one at a time.
unsafe impl Sync for Overwritable {}

pub const ID: TypeInfo = TypeInfo::any_object(c"@id");

#[unsafe(export_name = "__objc_id_type_info")]
pub static EXPORTED_ID: Overwritable = Overwritable(UnsafeCell::new(ID));
