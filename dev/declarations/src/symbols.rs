//! Tests of what the installed library shows to the loader.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::process::Command;

use anyhow::Result;
use robjc_ctests::{Abi, Stage, output_of};

use crate::annotation::{Annotation, Header};
use crate::exports::Sources;
use crate::public::PublicHeader;

/// Only x86-64 has messengers for results in memory and on the x87 stack.
fn is_for_x86_64(name: &str) -> bool {
    let is_messenger =
        ["objc_msgSend", "_objc_msgForward", "method_invoke"].iter().any(|start| name.starts_with(start));
    is_messenger && (name.contains("_stret") || name.contains("_fp"))
}

/// What only compilers call, and only on aarch64.
fn register_forms<'a>() -> impl Iterator<Item = &'a str> {
    include_str!("../compiler_symbols.txt").lines().filter_map(|line| line.strip_suffix(" arm64"))
}

/// The output of a binutils program for the shared library.
fn inspect(program: &str, options: &[&str]) -> Result<String> {
    output_of(Command::new(program).args(options).arg(Stage::shared()?.libraries().join("librobjc.so.0")))
}

/// Each export's name, and whether it is a function.
fn exports() -> Result<Vec<(String, bool)>> {
    let listing = inspect("nm", &["--dynamic", "--defined-only", "--portability"])?;
    let symbols = listing.lines().filter_map(|line| line.split_once(' '));
    Ok(symbols.map(|(name, rest)| (name.into(), rest.starts_with('T'))).collect())
}

#[test]
fn exports_are_the_listed_ones() -> Result<()> {
    let exports = exports()?;
    let actual: BTreeSet<_> = exports.iter().map(|(name, _)| name.as_str()).collect();
    let mut listed: BTreeSet<_> = include_str!("../exports.txt").lines().collect();
    listed.retain(|name| cfg!(target_arch = "x86_64") || !is_for_x86_64(name));
    if cfg!(target_arch = "aarch64") {
        listed.extend(register_forms());
    }
    let (lost, new) = (&listed - &actual, &actual - &listed);
    assert!(lost.is_empty(), "programs may need these symbols, which are gone: {lost:?}");
    assert!(new.is_empty(), "if these symbols are meant to be exported, run `make exports`: {new:?}");
    Ok(())
}

#[test]
fn library_has_its_soname_and_is_never_unloaded() -> Result<()> {
    let dynamic_section = inspect("readelf", &["--dynamic"])?;
    assert!(dynamic_section.contains("soname: [librobjc.so.0]"));
    assert!(dynamic_section.contains("NODELETE"));
    // Programs take copy relocations of its variables.
    assert!(!dynamic_section.contains("SYMBOLIC"));
    assert!(!dynamic_section.contains("libstdc++"));
    Ok(())
}

#[test]
fn public_functions_are_declared() -> Result<()> {
    let stage = Stage::shared()?;
    let sources = Sources::read(&crate::checkout("src"))?;
    let is_public = |name: &str| match sources.exports.iter().find(|export| export.name == name) {
        Some(export) => {
            Annotation::parse(&export.documentation).is_ok_and(|annotation| annotation.header != Header::None)
        }
        // A macro defines it, so it has no annotation. Names that begin so are for compilers.
        None => !name.starts_with("__") && register_forms().all(|form| form != name),
    };

    let mut source = String::new();
    for header in PublicHeader::read_all(&stage.prefix.join("include/robjc"))? {
        writeln!(source, "#include <{}>", header.name)?;
    }
    source += "void *functions[] = {\n";
    for (name, _) in exports()?.iter().filter(|(name, is_function)| *is_function && is_public(name)) {
        writeln!(source, "(void *){name},")?;
    }
    source += "};\n";

    let folder = tempfile::tempdir()?;
    let file = folder.path().join("functions.m");
    fs::write(&file, source)?;
    for abi in [Abi::Apple, Abi::Gnustep, Abi::Gnustep1] {
        let flags = stage.flags(abi, &["--cflags"])?;
        output_of(Command::new("clang").args(["-fsyntax-only", "-ferror-limit=0"]).args(flags).arg(&file))?;
    }
    Ok(())
}
