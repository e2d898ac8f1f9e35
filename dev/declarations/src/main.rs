//! Writes the function declarations of the public headers, from the exports in `src/api`.
//!
//! Usage: `robjc-declarations FOLDER`, from the repository's root. Only files whose text changes are written.

mod exports;
#[cfg(test)]
mod layouts;
mod routes;
mod signature;
#[cfg(all(test, target_os = "linux"))]
mod symbols;
mod types;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("usage: robjc-declarations FOLDER")?);
    let sources = exports::Sources::read(Path::new("src"))?;
    let declared_by_hand = names_declared_by_hand()?;

    let mut headers: BTreeMap<_, _> = routes::headers().map(|header| (header, String::new())).collect();
    let mut problems = Vec::new();
    for export in sources.exports.iter().filter(|export| !declared_by_hand.contains(&export.name)) {
        if let Some(header) = routes::header_of(&export.name, &export.file.to_string_lossy()) {
            match signature::with_c_types(export, &sources) {
                Ok(function) => headers.entry(header).or_default().push_str(&function),
                Err(error) => problems.push(format!("{}: {}: {error}", export.file.display(), export.name)),
            }
        }
    }

    fs::create_dir_all(&folder)?;
    for (header, functions) in headers {
        let (path, text) = (folder.join(header), declare(&functions)?);
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(path, text)?;
        }
    }
    ensure!(problems.is_empty(), "these functions were left out\n{}", problems.join("\n"));
    Ok(())
}

/// The words of the hand-written `OBJC_EXPORT` lines: messengers and the like, whose C type Rust's cannot express.
fn names_declared_by_hand() -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    for entry in fs::read_dir("include")?.chain(fs::read_dir("include/objc")?) {
        let path = entry?.path();
        if path.is_file() {
            for line in fs::read_to_string(path)?.lines().filter(|line| line.starts_with("OBJC_EXPORT")) {
                names.extend(line.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from));
            }
        }
    }
    Ok(names)
}

/// Has cbindgen turn Rust functions into C declarations.
fn declare(functions: &str) -> Result<String> {
    let mut source = tempfile::Builder::new().suffix(".rs").tempfile()?;
    source.write_all(functions.as_bytes())?;
    let config = cbindgen::Config::from_file("dev/declarations/cbindgen.toml").map_err(|error| anyhow!(error))?;
    let mut text = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(source.path()).generate()?.write(&mut text);
    Ok(compact(&types::spell_out_placeholders(String::from_utf8(text)?)))
}

/// Joins neighbours with one condition, and closes up comments.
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
