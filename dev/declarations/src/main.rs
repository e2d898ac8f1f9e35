//! Writes the function declarations of the public headers, from the exports under `src`.
//!
//! `make headers` runs it. Only files whose text changes are written.

mod annotation;
mod exports;
#[cfg(test)]
mod layouts;
mod public;
mod signature;
#[cfg(all(test, target_os = "linux"))]
mod symbols;
mod types;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::annotation::{Annotation, Header};
use crate::exports::{Export, Sources};
use crate::public::PublicHeader;

/// The Rust functions that each generated header is made from.
type Headers<'a> = BTreeMap<&'a str, String>;

const GENERATED: &str = "include/objc/generated";

fn main() -> Result<()> {
    for (path, text) in outdated_headers()? {
        fs::write(path, text)?;
    }
    Ok(())
}

#[test]
fn committed_headers_are_current() -> Result<()> {
    let outdated: Vec<_> = outdated_headers()?.into_iter().map(|(path, _)| path).collect();
    ensure!(outdated.is_empty(), "run `make headers`, which would change {outdated:?}");
    Ok(())
}

/// A path in the repository.
fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in dev/").join(path)
}

/// Each generated header whose file differs from what the sources say, with its right text.
fn outdated_headers() -> Result<Vec<(PathBuf, String)>> {
    let sources = Sources::read(&checkout("src"))?;
    let public = PublicHeader::read_all(&checkout("include"))?;

    let mut headers: Headers =
        public.iter().flat_map(PublicHeader::generated_parts).map(|name| (name, String::new())).collect();
    let mut problems = Vec::new();
    for export in &sources.exports {
        if let Err(error) = add(export, &sources, &public, &mut headers) {
            problems.push(format!("{}: {}: {error}", export.file.display(), export.name));
        }
    }
    ensure!(problems.is_empty(), "these functions cannot be declared\n{}", problems.join("\n"));

    let mut outdated = Vec::new();
    for (header, functions) in headers {
        let (path, text) = (checkout(GENERATED).join(header), declare(&functions)?);
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            outdated.push((path, text));
        }
    }
    Ok(outdated)
}

fn add(export: &Export, sources: &Sources, public: &[PublicHeader], headers: &mut Headers) -> Result<()> {
    let annotation = Annotation::parse(&export.documentation)?;
    match &annotation.header {
        Header::Generated(name) => {
            let functions = headers.get_mut(name.as_str());
            let functions = functions.with_context(|| format!("no public header includes <objc/generated/{name}>"))?;
            *functions += &signature::with_c_types(export, &annotation, sources)?;
        }
        Header::ByHand(name) => {
            let mut named = public.iter().filter(|header| Path::new(&header.name).ends_with(name));
            ensure!(named.any(|header| header.declares(&export.name)), "{name} has no OBJC_EXPORT line for it");
        }
        Header::None => {}
    }
    Ok(())
}

/// Has cbindgen turn Rust functions into C declarations.
fn declare(functions: &str) -> Result<String> {
    let mut source = tempfile::Builder::new().suffix(".rs").tempfile()?;
    source.write_all(functions.as_bytes())?;
    let config =
        cbindgen::Config::from_file(checkout("dev/declarations/cbindgen.toml")).map_err(|error| anyhow!(error))?;
    let mut text = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(source.path()).generate()?.write(&mut text);
    Ok(compact(&types::spell_out_placeholders(String::from_utf8(text)?)))
}

/// Puts consecutive declarations with the same condition under one `#if`, and closes up comments.
fn compact(declarations: &str) -> String {
    let mut text = String::new();
    let mut open_condition = None;
    for paragraph in declarations.replace("/*\n ", "/* ").replace("\n */", " */").split_inclusive("#endif\n") {
        let condition = paragraph.lines().find(|line| line.starts_with("#if"));
        match condition
            .filter(|_| condition == open_condition)
            .and_then(|line| paragraph.trim_start().strip_prefix(line))
        {
            Some(rest) => text = format!("{}{rest}", text.trim_end_matches("#endif\n")),
            None => text += paragraph,
        }
        open_condition = condition;
    }
    text
}
