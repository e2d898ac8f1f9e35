//! The runtime's own classes, written as statics in the default format so that compiled code can subclass them.

/// A pointer to a method list: `method_list![(c"name", c"types", function), ...]`. A protocol's functions are null.
macro_rules! method_list {
    ($(($name:expr, $types:expr, $function:expr)),* $(,)?) => {{
        use $crate::core::class::list::List;
        use $crate::core::class::method::Record;
        static LIST: List<Record, { <[&std::ffi::CStr]>::len(&[$($name),*]) }> =
            List::new([$(Record::new($name.as_ptr(), $types.as_ptr(), $function as *const ())),*]);
        (&raw const LIST).cast::<$crate::core::class::list::ListHeader>()
    }};
}

/// Defines a class and its metaclass as two `ClassRecord`s. Give them to `class::table::add` to make the name known.
///
/// ```text
/// static_class! {
///     #[unsafe(export_name = "OBJC_CLASS_$_Name")] pub static NAME;
///     #[unsafe(export_name = "OBJC_METACLASS_$_Name")] static NAME_META;
///     name: c"Name", size: 8, flags: Flags::COUNT_TRAILER,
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
        $class_visibility static $class: $crate::core::class::ro::ClassRecord = {
            use $crate::core::class::ro::{ClassRecord, Ro};
            const ROOT: u32 = static_class!(@or [$({ let _ = stringify!($superclass); 0 })?] Ro::ROOT);
            static RO: Ro = Ro { $($instance_field: $instance_value,)* ..Ro::builtin($name, ROOT, $size, $flags) };
            let superclass = static_class!(@or [$(&raw const $superclass)?] std::ptr::null());
            // SAFETY: they are statics, and so are the lists.
            unsafe { ClassRecord::new(&raw const $meta, superclass, &raw const RO) }
        };

        $(#[$meta_attribute])*
        $meta_visibility static $meta: $crate::core::class::ro::ClassRecord = {
            use $crate::core::class::ro::{ClassRecord, Ro};
            static RO: Ro = Ro { $($class_field: $class_value,)* ..Ro::builtin($name, Ro::META, size_of::<ClassRecord>(), $flags) };
            let isa = static_class!(@or [$(&raw const $root_meta)?] &raw const $meta);
            let superclass = static_class!(@or [$(&raw const $super_meta)?] &raw const $class);
            // SAFETY: as above.
            unsafe { ClassRecord::new(isa, superclass, &raw const RO) }
        };
    };
}
