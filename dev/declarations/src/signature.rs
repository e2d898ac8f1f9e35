//! Rewrites an export as a Rust function in C's vocabulary, with the attributes that Rust has no words for.

use anyhow::Result;
use quote::ToTokens;
use syn::{FnArg, ReturnType};

use crate::exports::{Export, Sources};
use crate::routes::matches;
use crate::types::Translator;

const ATTRIBUTES: &[(&str, &str)] = &[
    (
        "OBJC_RETURNS_RETAINED",
        "class_createInstance object_copy _objc_rootAlloc* objc_alloc objc_allocWithZone objc_alloc_init objc_opt_new objc_loadWeakRetained",
    ),
    (
        "OBJC_ARC_UNAVAILABLE",
        "object_dispose objc_constructInstance objc_destructInstance object_getInstanceVariable \
         object_setInstanceVariable*",
    ),
];

/// Typedefs that stand for a function's result.
const RESULTS: &[(&str, &str)] = &[
    ("robjc_class_result", "objc_getClass objc_getMetaClass"),
    ("robjc_ivar_layout", "class_get*IvarLayout"),
    ("robjc_type_size", "objc_*of_type objc_aligned_size objc_promoted_size"),
    ("objc_exception_preprocessor", "objc_setExceptionPreprocessor"),
    ("objc_exception_matcher", "objc_setExceptionMatcher"),
    ("objc_uncaught_exception_handler", "objc_setUncaughtExceptionHandler"),
    ("objc_get_unknown_class_handler", "objc_setGetUnknownClassHandler"),
    ("objc_thread_callback", "objc_set_thread_callback"),
];

/// Typedefs that stand for a function's parameter, given by its position.
const PARAMETERS: &[(&str, usize, &str)] = &[
    ("robjc_ivar_layout", 1, "class_set*IvarLayout"),
    ("objc_AssociationPolicy", 3, "objc_setAssociatedObject"),
    ("objc_exception_preprocessor", 0, "objc_setExceptionPreprocessor"),
    ("objc_exception_matcher", 0, "objc_setExceptionMatcher"),
    ("objc_uncaught_exception_handler", 0, "objc_setUncaughtExceptionHandler"),
    ("objc_get_unknown_class_handler", 0, "objc_setGetUnknownClassHandler"),
    ("objc_thread_callback", 0, "objc_set_thread_callback"),
    ("objc_hook_getImageName", 0, "objc_setHook_getImageName"),
    ("*mut objc_hook_getImageName", 1, "objc_setHook_getImageName"),
    ("objc_hook_getClass", 0, "objc_setHook_getClass"),
    ("*mut objc_hook_getClass", 1, "objc_setHook_getClass"),
    ("objc_hook_lazyClassNamer", 0, "objc_setHook_lazyClassNamer"),
    ("*mut objc_hook_lazyClassNamer", 1, "objc_setHook_lazyClassNamer"),
    ("objc_hook_setAssociatedObject", 0, "objc_setHook_setAssociatedObject"),
    ("*mut objc_hook_setAssociatedObject", 1, "objc_setHook_setAssociatedObject"),
    ("*mut VOLATILE_id", 2, "objc_atomicCompareAndSwap*"),
    ("objc_tracing_hook", 1, "objc_registerTracingHook"),
    ("ENUM_objc_developer_mode_np", 0, "objc_setDeveloperMode_np"),
    ("objc_func_loadImage", 0, "objc_addLoadImageFunc"),
    ("_dyld_objc_notify_mapped", 0, "*_notify_register"),
    ("_dyld_objc_notify_init", 1, "*_notify_register"),
    ("_dyld_objc_notify_unmapped", 2, "*_notify_register"),
];

pub fn with_c_types(export: &Export, sources: &Sources) -> Result<String> {
    let name = &export.name;
    let translator = Translator { sources, file: &export.file };
    let look_up = |table: &[(&'static str, &str)]| table.iter().find(|row| matches(row.1, name)).map(|row| row.0);

    let mut parameters = Vec::new();
    for (position, parameter) in export.signature.inputs.iter().enumerate() {
        if let FnArg::Typed(parameter) = parameter {
            let c_type = match PARAMETERS.iter().find(|row| row.1 == position && matches(row.2, name)) {
                Some(row) => row.0.into(),
                None => translator.translate(&parameter.ty)?,
            };
            parameters.push(format!("{}: {c_type}", c_name(&parameter.pat.to_token_stream().to_string())));
        }
    }
    let result = match (look_up(RESULTS), &export.signature.output) {
        (Some(typedef), _) => typedef.into(),
        (None, ReturnType::Type(_, result)) => translator.translate(result)?,
        (None, ReturnType::Default) => "()".into(),
    };

    let mut text = String::new();
    for attribute in &export.attributes {
        text += &attribute.to_token_stream().to_string().replace("*/", "* /").replace("/*", "/ *");
    }
    if let Some(attribute) = look_up(ATTRIBUTES) {
        text += &format!("\n/// cbindgen:postfix={attribute}\n");
    }
    Ok(format!("{text} #[no_mangle] pub extern \"C\" fn {name}({}) -> {result} {{}}\n", parameters.join(", ")))
}

/// A parameter's name, clear of the words that C++ and Objective-C keep.
fn c_name(pattern: &str) -> &str {
    match pattern.rsplit(' ').next().unwrap_or(pattern).trim_start_matches('_') {
        "" => "_",
        "class" => "cls",
        "new" => "replacement",
        "id" => "identifier",
        name => name,
    }
}
