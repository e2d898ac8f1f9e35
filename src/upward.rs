//! Every call from a lower layer to a higher one. Any layer may import this file, and docs/architecture.md lists it.

// From `sys`.
pub use crate::core::object::thread_exit as thread_ends;
pub use crate::start::after_fork;

// From the core.
pub use crate::abi::gnu::mode::is_on as moves_weak_variables;
pub use crate::compat::any_foundation::{has_client_pools, marks_death};
pub use crate::compat::hooks::{forwarder, methods_changed, proxy, unknown_class, weak_load};
#[cfg(target_os = "linux")]
pub use crate::compat::{foundation::intercept, libobjc::forward::last_resort};
pub use crate::loader::name_at as image_name;
pub use crate::services::builtin::{protocol_class, unrecognized_tag_class};
pub use crate::services::inspection::{born, class_changed, keeps_dead, retained, sent};
pub use crate::services::trace::emit;
pub use crate::services::trace::print::shadowed_methods as print_shadowed_methods;
pub use crate::start::start;

// From the loader.
#[cfg(target_os = "linux")]
pub use crate::abi::gcc::records::unregistered_name;
#[cfg(target_os = "linux")]
pub use crate::compat::foundation::images_mapped;
pub use crate::services::exception::image_loaded;
pub use crate::services::trace::image_event;

// From the services.
#[cfg(target_os = "linux")]
pub use crate::compat::foundation::mac::{caught_class, selectors::may_give_thunk};
pub use crate::compat::hooks::objc_method_cache_version as METHODS_VERSION;

// From the front ends.
#[cfg(target_os = "linux")]
pub use crate::compat::foundation::mac::bind as bind_to_foundation;
#[cfg(target_os = "linux")]
pub use crate::compat::{
    caller::gcc_image_needs, foundation::image_arrived as gcc_image_arrived,
    foundation::module_added as gcc_module_added, libobjc2::beside::restore_id_type_info as gnu_code_arrived,
};

// macOS has only the front end for Apple's ABI.
#[cfg(target_os = "macos")]
pub fn last_resort(
    _: crate::core::object::Object,
    _: crate::core::dispatch::messenger::Returns,
) -> Option<crate::core::dispatch::Imp> {
    None
}

#[cfg(target_os = "macos")]
pub fn unregistered_name(_: crate::core::class::Class) -> Option<&'static std::ffi::CStr> {
    None
}

#[cfg(target_os = "macos")]
pub fn caught_class(record: crate::core::class::Class) -> Option<crate::core::class::Class> {
    Some(record)
}

#[cfg(target_os = "macos")]
pub fn intercept(_: crate::core::object::Object, _: crate::core::dispatch::Name) -> Option<crate::core::dispatch::Imp> {
    None
}

#[cfg(target_os = "macos")]
pub fn images_mapped() {}

#[cfg(target_os = "macos")]
pub fn may_give_thunk(_: crate::core::dispatch::Imp) -> bool {
    false
}
