//! Which header declares which function.

/// The first match wins. A pattern is a function's name or its file's path, and `*` stands for any text.
const ROUTES: &[(&str, &str)] = &[
    ("objc.h", "sel_getName sel_registerName sel_getUid sel_isMapped object_getClassName object_getIndexedIvars"),
    ("robjc.h", "robjc_* _dyld_*"),
    ("objc-sync.h", "objc_sync_*"),
    (
        "objc-exception.h",
        "objc_exception_* objc_*_catch objc_terminate objc_setException* objc_setUncaughtExceptionHandler",
    ),
    ("Block.h", "_Block_copy _Block_release _Block_object_*"),
    ("Block_private.h", "_Block_use_RR2"),
    ("blocks_runtime.h", "_Block_* Block_size block_getType_np"),
    ("thr.h", "objc_thread_* objc_mutex_* objc_condition_* objc_set_thread_callback __objc_init_thread_system"),
    (
        "encoding.h",
        "objc_*of_type objc_aligned_size objc_promoted_size objc_skip_* objc_layout_* objc_get_type_qualifiers",
    ),
    ("capabilities.h", "objc_test_capability"),
    ("developer.h", "objc_setDeveloperMode_np"),
    ("hooks.h", "objc_registerTracingHook"),
    ("objc-auto.h", "*/collector.rs"),
    ("slot.h", "objc_get_slot* objc_slot_lookup* objc_msg_lookup_sender*"),
    ("objc-internal.h", "objc_*WeakOrNil objc_clear_deallocating objc_isUniquelyReferenced objc_retainedObject"),
    ("runtime.h", "objc_loadWeak objc_storeWeak"),
    (
        "objc-arc.h",
        "objc_retain* objc_release* objc_autorelease* objc_*Weak objc_loadWeakRetained objc_storeStrong \
         objc_*AutoreleasedReturnValue objc_arc_* objc_delete_weak_refs object_getRetainCount_np",
    ),
    (
        "objc-abi.h",
        "objc_alloc objc_allocWithZone objc_alloc_init objc_opt_* objc_getProperty* objc_setProperty* \
         objc_copyStruct objc_copyPropertyStruct objc_*CppObjectAtomic objc_loadClassref",
    ),
    ("gnustep-public.h", "objc_lookup_class objc_get_class objc_get_meta_class _protocol_getMethodTypeEncoding"),
    ("objc-internal.h", "_objc_* _class_* _method_* _object_* _protocol_* _sel_* src/api/private/*"),
    ("runtime.h", "objc_* class_* object_* method_* ivar_* property_* protocol_* sel_* imp_* block_* alias_getClass"),
];

/// Internals of other runtimes, exported for the programs that reach into them with declarations of their own.
const UNDECLARED: &str = "objc_hash_* class_add_method_list sel_get_any_uid sel_is_mapped method_get_imp _objc_abort";

pub fn headers() -> impl Iterator<Item = &'static str> {
    ROUTES.iter().map(|(header, _)| *header)
}

/// A function that no pattern matches is for compilers alone.
pub fn header_of(function: &str, file: &str) -> Option<&'static str> {
    let route = ROUTES.iter().find(|(_, patterns)| matches(patterns, function) || matches(patterns, file));
    route.filter(|_| !matches(UNDECLARED, function)).map(|(header, _)| *header)
}

pub fn matches(patterns: &str, text: &str) -> bool {
    patterns.split_whitespace().any(|pattern| match pattern.split_once('*') {
        Some((start, end)) => text.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == text,
    })
}
