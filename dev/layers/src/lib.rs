//! Holds the runtime's source to the layers of docs/architecture.md.

#![cfg(test)]

mod imports;
mod names;

use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// The path under `src` and the text of each Rust file.
fn sources() -> io::Result<Vec<(String, String)>> {
    let (folder, mut files) = (root().join("src"), Vec::new());
    for entry in WalkDir::new(&folder) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&folder).expect("it was found there").to_string_lossy().into();
            files.push((name, fs::read_to_string(&path)?));
        }
    }
    assert!(!files.is_empty(), "no source in {}", folder.display());
    Ok(files)
}

/// Fails with every complaint that `check` has about a file.
fn assert_no_complaints(check: fn(&str, &str) -> Vec<String>) {
    let complaints: Vec<String> = sources().unwrap().iter().flat_map(|(file, text)| check(file, text)).collect();
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}
