//! This ABI's personality routine, and the type infos that its `@catch` clauses point to.

use crate::services::exception::personality::{LIKE_CXX, export_personality};
use crate::services::exception::type_info::{ClassTypeInfo, Naming, TypeInfo, Vtable};

export_personality!(__objc_personality_v0, LIKE_CXX);

#[unsafe(export_name = "objc_ehtype_vtable")]
static VTABLE: Vtable = Vtable::new(Naming::ClassPointer);

#[unsafe(export_name = "OBJC_EHTYPE_id")]
static ID: ClassTypeInfo = ClassTypeInfo(TypeInfo::any_object(c"id"), None);
