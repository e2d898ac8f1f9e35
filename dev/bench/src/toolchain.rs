//! How to build a program for each runtime.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::Options;

pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/programs");

#[derive(Clone)]
pub struct Toolchain {
    pub runtime: String,
    compiler: String,
    flags: Vec<String>,
    libraries: Vec<String>,
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn all(shell: &Shell, options: &Options, robjc: &Path) -> Result<Vec<Toolchain>> {
    // Without -fno-ipa-icf, gcc would fold rows that have the same code into one.
    const GCC_FLAGS: &str = "-std=gnu11 -fno-ipa-icf";
    let new = |runtime: &str, compiler: &str, flags: &str, libraries: &str| Toolchain {
        runtime: runtime.into(),
        compiler: compiler.into(),
        flags: words(flags),
        libraries: words(libraries),
    };
    let mut found = vec![new("gcc", "gcc", GCC_FLAGS, "-lobjc")];
    for (runtime, prefix, flags, library) in [
        ("libobjc2", &options.libobjc2, "-fobjc-runtime=gnustep-2.2", "objc"),
        ("objfw", &options.objfw, "-fobjc-runtime=objfw -DOBJFW", "objfwrt"),
    ] {
        if let Some(prefix) = prefix {
            let prefix = std::path::absolute(prefix)?.display().to_string();
            let libraries = format!("-L{prefix}/lib -Wl,-rpath,{prefix}/lib -l{library}");
            found.push(new(runtime, &options.clang, &format!("{flags} -I{prefix}/include"), &libraries));
        }
    }
    let _search = shell.push_env("PKG_CONFIG_PATH", robjc.join("lib/pkgconfig"));
    for (module, compiler, flags) in
        [("robjc-apple", &*options.clang, ""), ("robjc-gnustep", &options.clang, ""), ("robjc-gcc", "gcc", GCC_FLAGS)]
    {
        let flags = format!("{flags} {}", cmd!(shell, "pkg-config --cflags {module}").read()?);
        let libraries = cmd!(shell, "pkg-config --libs {module}").read()?;
        found.push(new(module, compiler, &flags, &format!("{libraries} -Wl,-rpath,{}/lib", robjc.display())));
    }
    Ok(found)
}

impl Toolchain {
    pub fn with_library(&self, path: &Path) -> Toolchain {
        let mut toolchain = self.clone();
        toolchain.libraries.push(path.display().to_string());
        toolchain
    }

    /// Links the sources with the root class. Object files are kept under a hash of their source and flags.
    pub fn build(&self, shell: &Shell, name: &str, sources: &[PathBuf], level: &str) -> Result<PathBuf> {
        let Toolchain { runtime, compiler, flags, libraries } = self;
        let folder = shell.create_dir(format!("programs/{runtime}"))?;
        let header = |name| shell.read_file(Path::new(PROGRAMS).join(name));
        let headers = [header("root.h")?, header("measure.h")?];
        let mut objects = Vec::new();
        for source in [Path::new(PROGRAMS).join("root.m")].iter().chain(sources) {
            let mut hasher = DefaultHasher::new();
            (compiler, flags, level, &headers, shell.read_file(source)?).hash(&mut hasher);
            let object = folder.join(format!("{:x}.o", hasher.finish()));
            if !object.exists() {
                let common = ["-Wall", "-Werror", "-fobjc-exceptions", "-fexceptions", "-I", PROGRAMS];
                cmd!(shell, "{compiler} {flags...} {level} {common...} -c {source} -o {object}").quiet().run()?;
            }
            objects.push(object);
        }
        let program = folder.join(name);
        cmd!(shell, "{compiler} -pthread {objects...} {libraries...} -o {program}").quiet().run()?;
        Ok(program)
    }
}
