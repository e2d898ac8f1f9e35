//! The runtime's own classes, written as statics in Apple's format so that compiled code can subclass them.

/// A pointer to a method list: `method_list![(c"name", c"types", function), ...]`. A protocol's functions are null.
macro_rules! method_list {
    ($(($name:expr, $types:expr, $function:expr)),* $(,)?) => {{
        use $crate::{abi::apple::layout::List, class::method::Record};
        static LIST: List<Record, { <[&std::ffi::CStr]>::len(&[$($name),*]) }> =
            List::new([$(Record::new($name.as_ptr(), $types.as_ptr(), $function as *const ())),*]);
        (&raw const LIST).cast::<$crate::abi::apple::layout::ListHeader>()
    }};
}

/// Defines a class and its metaclass as two `ClassRecord`s. Give them to `class::table::add` to make the name known.
///
/// ```text
/// static_class! {
///     #[unsafe(export_name = "OBJC_CLASS_$_Name")] pub static NAME;
///     #[unsafe(export_name = "OBJC_METACLASS_$_Name")] static NAME_META;
///     name: c"Name", size: 8, flags: Flags::PACKED_ISA,
///     superclass: NS_OBJECT, NS_OBJECT_META, root: NS_OBJECT_META,   // left out for a root class
///     instance: { methods: method_list![...] },                      // any fields of `Ro`
///     class: {},
/// }
/// ```
macro_rules! static_class {
    (@or [] $default:expr) => { $default };
    (@or [$value:expr] $default:expr) => { $value };
    (
        $(#[$class_attribute:meta])* $class_visibility:vis static $class:ident;
        $(#[$meta_attribute:meta])* $meta_visibility:vis static $meta:ident;
        name: $name:expr, size: $size:expr, flags: $flags:expr,
        $(superclass: $superclass:path, $super_meta:path, root: $root_meta:path,)?
        instance: { $($instance_field:ident: $instance_value:expr),* $(,)? },
        class: { $($class_field:ident: $class_value:expr),* $(,)? } $(,)?
    ) => {
        $(#[$class_attribute])*
        $class_visibility static $class: $crate::abi::apple::layout::ClassRecord = {
            use $crate::abi::apple::layout::{ClassRecord, Ro};
            const ROOT: u32 = static_class!(@or [$({ let _ = stringify!($superclass); 0 })?] Ro::ROOT);
            static RO: Ro = Ro { $($instance_field: $instance_value,)* ..Ro::builtin($name, ROOT, $size, $flags) };
            ClassRecord::new(&raw const $meta, static_class!(@or [$(&raw const $superclass)?] std::ptr::null()), &raw const RO)
        };

        $(#[$meta_attribute])*
        $meta_visibility static $meta: $crate::abi::apple::layout::ClassRecord = {
            use $crate::abi::apple::layout::{ClassRecord, Ro};
            static RO: Ro = Ro { $($class_field: $class_value,)* ..Ro::builtin($name, Ro::META, size_of::<ClassRecord>(), $flags) };
            ClassRecord::new(
                static_class!(@or [$(&raw const $root_meta)?] &raw const $meta),
                static_class!(@or [$(&raw const $super_meta)?] &raw const $class),
                &raw const RO,
            )
        };
    };
}

use std::ffi::CStr;
use std::ptr;
use std::sync::atomic::{AtomicPtr, AtomicU32};

use super::layout::{ClassRecord, Ro};
use crate::class::{Class, Flags, Header};

impl ClassRecord {
    pub const fn new(isa: *const ClassRecord, superclass: *const ClassRecord, ro: *const Ro) -> ClassRecord {
        ClassRecord { header: Header::new(isa.cast(), superclass.cast()), ro: AtomicPtr::new(ro.cast_mut()) }
    }

    #[inline]
    pub const fn class(&'static self) -> Class {
        // SAFETY: it is a class record, and stays for good.
        unsafe { Class::from_ptr(self) }.unwrap()
    }
}

impl Ro {
    /// With no lists. Its ivars start at its end, so that they never slide.
    pub const fn builtin(name: &'static CStr, ro_flags: u32, size: usize, flags: Flags) -> Ro {
        Ro {
            flags: ro_flags | Ro::BUILTIN,
            instance_start: AtomicU32::new(size as u32),
            instance_size: size as u32,
            builtin_flags: flags.bits(),
            ivar_layout: ptr::null(),
            name: AtomicPtr::new(name.as_ptr().cast_mut()),
            methods: ptr::null(),
            protocols: ptr::null(),
            ivars: ptr::null(),
            weak_ivar_layout: ptr::null(),
            properties: ptr::null(),
        }
    }
}
