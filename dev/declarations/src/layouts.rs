//! Tests that the hand-written structures of the headers are laid out as the library's.
//!
//! The library cannot be linked as a Rust crate, so its definitions are compiled again beside bindgen's.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use quote::ToTokens;
use robjc_ctests::output_of;
use syn::{Item, ItemStruct};

use crate::exports::Sources;
use crate::types::{NAMES, Translator};

const HEADERS: &str = "#include <Block_private.h>\n#include <objc/hooks.h>\n#include <objc/thr.h>\n";

/// The library's handles are each a non-null pointer, and its `Bool` is a byte.
const SCALARS: &str = "
    const _: () = assert!(size_of::<BOOL>() == 1);
    const _: () = assert!(size_of::<(id, Class, SEL, IMP, Method, Ivar, objc_property_t)>() == 7 * size_of::<usize>());
    const _: () = assert!(size_of::<objc_AssociationPolicy>() == size_of::<usize>());
    fn size_of_field<T, F>(_: fn(&T) -> &F) -> usize { size_of::<F>() }
";

#[test]
fn structures_agree_in_every_dialect() -> Result<()> {
    let sources = Sources::read(&crate::checkout("src"))?;
    for dialect in ["-U__GNU_LIBOBJC__", "-D__GNU_LIBOBJC__", "-D__GNUSTEP_RUNTIME__"] {
        let builder = bindgen::builder().header_contents("headers.h", HEADERS).formatter(bindgen::Formatter::None);
        let builder = builder.clang_args([dialect, &format!("-I{}", crate::checkout("include").display())]);
        let bindings = builder.allowlist_file(".*/include/(objc/|Block).*").ignore_functions().generate()?.to_string();

        let mut checks = String::new();
        let mut count = 0;
        for item in syn::parse_file(&bindings)?.items {
            let Item::Struct(theirs) = item else { continue };
            if let Some((rust, _)) = NAMES.iter().find(|(_, c)| theirs.ident == c.trim_start_matches("STRUCT_")) {
                checks += &compare(rust, &theirs, &sources)?;
                count += 1;
            }
        }
        ensure!(count >= NAMES.iter().filter(|(_, c)| c.starts_with("STRUCT_")).count(), "a structure is missing");
        run(&format!("use std::{{ffi::*, mem::*}}; {bindings} {SCALARS} fn main() {{ {checks} }}")).context(dialect)?;
    }
    Ok(())
}

/// Statements that define the library's structure and compare it, field by field, with the header's.
fn compare(rust: &str, theirs: &ItemStruct, sources: &Sources) -> Result<String> {
    let is_repr_c = |structure: &ItemStruct| structure.attrs.contains(&syn::parse_quote!(#[repr(C)]));
    let (file, ours) = (sources.structures.iter())
        .find(|(_, structure)| structure.ident == rust && is_repr_c(structure))
        .with_context(|| format!("the library has no public repr(C) structure named {rust}"))?;
    let c = &theirs.ident;
    ensure!(ours.fields.len() == theirs.fields.len(), "{rust} and {c} have different numbers of fields");

    let (mut fields, mut checks) = (String::new(), String::new());
    for (our, their) in ours.fields.iter().zip(&theirs.fields) {
        let (name, c_name) = (our.ident.to_token_stream(), their.ident.to_token_stream());
        write!(fields, "{name}: {},", Translator { sources, file }.translate(&our.ty)?.replace("STRUCT_", ""))?;
        let ours = format!("(offset_of!(Ours, {name}), size_of_field(|s: &Ours| &s.{name}))");
        let theirs = format!("(offset_of!({c}, {c_name}), size_of_field(|s: &{c}| &s.{c_name}))");
        write!(checks, r#"assert_eq!({ours}, {theirs}, "offset and size of {c}.{c_name}");"#)?;
    }
    let whole = format!(
        r#"assert_eq!((size_of::<Ours>(), align_of::<Ours>()), (size_of::<{c}>(), align_of::<{c}>()), "{c}");"#
    );
    Ok(format!("{{ #[repr(C)] struct Ours {{ {fields} }} {checks} {whole} }}\n"))
}

fn run(program: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("layouts.rs"), program)?;
    output_of(Command::new("rustc").current_dir(&folder).args(["--edition=2021", "-Awarnings", "layouts.rs"]))?;
    output_of(&mut Command::new(folder.path().join("layouts"))).map(drop)
}
