//! Compiles the C shims (`src/**/shim*.c`) and names the shared library.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LINUX_ONLY: [&str; 1] = ["compat"];

fn main() -> io::Result<()> {
    let mut shims = Vec::new();
    find_shims(Path::new("src"), &mut shims)?;
    shims.sort();
    let is_macos = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos");
    shims.retain(|shim| !is_macos || !shim.iter().any(|folder| LINUX_ONLY.iter().any(|name| folder == *name)));
    println!("cargo::rerun-if-changed=src");
    if !shims.is_empty() {
        let mut build = cc::Build::new();
        // Exceptions thrown by a program's callbacks unwind through the shims.
        build.files(shims).flag("-fexceptions").flag("-fvisibility=hidden").compile("robjc_shims");
    }

    if is_macos {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/librobjc.dylib");
    } else {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,librobjc.so.0");
        // Classes, caches and thread destructors point into the library for as long as the process lives.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
    Ok(())
}

fn find_shims(folder: &Path, shims: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            find_shims(&entry.path(), shims)?;
        } else if entry.file_name().to_str().is_some_and(|name| name.starts_with("shim") && name.ends_with(".c")) {
            shims.push(entry.path());
        }
    }
    Ok(())
}
