//! Translates the Rust types of the API into the names that the hand-written headers define.
//!
//! The result is still Rust syntax, for cbindgen, which prints a name that it does not know as it stands.

use std::path::Path;

use anyhow::{Context, Result, bail};
use quote::ToTokens;
use syn::{GenericArgument, PathArguments, PathSegment, ReturnType, Type};

use crate::exports::Sources;

pub const NAMES: &[(&str, &str)] = &[
    ("Object", "id"),
    ("Class", "Class"),
    ("Sel", "SEL"),
    ("Imp", "IMP"),
    ("Method", "Method"),
    ("Ivar", "Ivar"),
    ("Property", "objc_property_t"),
    ("Protocol", "*mut Protocol"),
    ("Bool", "BOOL"),
    ("Block", "*const c_void"),
    ("AtomicI32", "i32"),
    ("Attribute", "objc_property_attribute_t"),
    ("Description", "STRUCT_objc_method_description"),
    ("StructLayout", "STRUCT_objc_struct_layout"),
    ("Super", "STRUCT_objc_super"),
    ("ImpCacheEntry", "objc_imp_cache_entry"),
    ("Slot", "STRUCT_objc_slot"),
    ("Slot2", "STRUCT_objc_slot2"),
    ("ObjcMutex", "STRUCT_objc_mutex"),
    ("ObjcCondition", "STRUCT_objc_condition"),
    ("Callbacks", "Block_callbacks_RR"),
];

/// Other runtimes declare pointers to these without `const`, whatever a function does with them.
const NEVER_CONST: &[&str] = &["STRUCT_objc_mutex", "STRUCT_objc_condition", "STRUCT_objc_struct_layout"];

const PRIMITIVES: &[&str] =
    &["bool", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "isize", "usize", "f32", "f64"];

/// Types that add nothing to the layout of what they wrap.
const WRAPPERS: &[&str] = &["Option", "MaybeUninit", "Cell", "UnsafeCell"];

/// Pointer types that take the pointee as their argument.
const POINTERS: &[&str] = &["NonNull", "Box", "AtomicPtr"];

/// Spells a C type so that cbindgen takes it for Rust.
pub fn placeholder(c_type: &str) -> String {
    match c_type.strip_suffix('*') {
        Some(pointee) => format!("*mut {}", placeholder(pointee.trim_end())),
        None => c_type.replace("struct ", "STRUCT_").replace("enum ", "ENUM_").replace("volatile ", "VOLATILE_"),
    }
}

/// Puts in the C that has no spelling in Rust.
pub fn spell_out_placeholders(declarations: String) -> String {
    let declarations =
        declarations.replace("STRUCT_", "struct ").replace("ENUM_", "enum ").replace("VOLATILE_", "volatile ");
    // ARC must be told that it does not own the elements of an array of protocols.
    declarations.replace("Protocol **", "Protocol *__unsafe_unretained *")
}

pub struct Translator<'a> {
    pub sources: &'a Sources,
    pub file: &'a Path,
}

impl Translator<'_> {
    pub fn translate(&self, rust: &Type) -> Result<String> {
        match rust {
            Type::Ptr(pointer) => Ok(self.pointer(pointer.mutability.is_some(), &pointer.elem)),
            Type::Reference(reference) => Ok(self.pointer(reference.mutability.is_some(), &reference.elem)),
            Type::Path(path) => self.named(path.path.segments.last().context("an empty path")?),
            Type::Never(_) => Ok("!".into()),
            Type::BareFn(function) => {
                let parameters = function.inputs.iter().map(|parameter| self.translate(&parameter.ty));
                let result = match &function.output {
                    ReturnType::Type(_, result) => self.translate(result)?,
                    ReturnType::Default => "()".into(),
                };
                Ok(format!("extern \"C\" fn({}) -> {result}", parameters.collect::<Result<Vec<_>>>()?.join(", ")))
            }
            _ => bail!("C has no type for `{}`", rust.to_token_stream()),
        }
    }

    /// What the headers have no name for is opaque.
    fn pointer(&self, is_mutable: bool, pointee: &Type) -> String {
        let pointee = self.translate(pointee).unwrap_or("c_void".into());
        format!("*{} {pointee}", if is_mutable || NEVER_CONST.contains(&&*pointee) { "mut" } else { "const" })
    }

    fn named(&self, segment: &PathSegment) -> Result<String> {
        let name = segment.ident.to_string();
        if let Some((_, c_name)) = NAMES.iter().find(|(rust, _)| *rust == name) {
            return Ok((*c_name).into());
        }
        match (first_argument(segment), self.sources.alias(&name, self.file)) {
            (Some(inner), _) if WRAPPERS.contains(&&*name) => self.translate(inner),
            (Some(inner), _) if POINTERS.contains(&&*name) => Ok(self.pointer(true, inner)),
            (_, Some(meaning)) => self.translate(meaning),
            _ if name.starts_with("c_") || PRIMITIVES.contains(&&*name) => Ok(name),
            _ => bail!("the headers have no name for `{name}`"),
        }
    }
}

fn first_argument(segment: &PathSegment) -> Option<&Type> {
    match &segment.arguments {
        PathArguments::AngleBracketed(list) => match list.args.first()? {
            GenericArgument::Type(argument) => Some(argument),
            _ => None,
        },
        _ => None,
    }
}
