//! The installation that the tests are built against, and the flags that pkg-config gives for it.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, anyhow, ensure};

use crate::abi::{Abi, Needs};
use crate::settings::{self, SETTINGS};
use crate::step::output_of;

pub struct Stage {
    pub prefix: PathBuf,
    /// Changes when a header does.
    pub(crate) headers_fingerprint: u64,
    /// Changes when something does that a linker copies into a program. The library's code is not among that.
    pub(crate) linking_fingerprint: u64,
    answers: Mutex<HashMap<Vec<String>, Vec<String>>>,
}

impl Stage {
    /// The installation that `CTEST_PREFIX` names, or else the one of `make test-prefix`.
    pub fn shared() -> Result<&'static Stage> {
        static STAGE: LazyLock<Result<Stage>> =
            LazyLock::new(|| Stage::at(SETTINGS.prefix.clone().map_or_else(default_prefix, Ok)?));
        STAGE.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn at(prefix: PathBuf) -> Result<Stage> {
        ensure!(prefix.join("lib/pkgconfig/robjc.pc").exists(), "robjc is not installed in {}", prefix.display());
        let mut headers = DefaultHasher::new();
        for header in files_under(&prefix.join("include/robjc"))? {
            fs::read(header)?.hash(&mut headers);
        }
        let linking_fingerprint = hash_link_inputs(&prefix.join("lib"))?;
        Ok(Stage { prefix, headers_fingerprint: headers.finish(), linking_fingerprint, answers: Mutex::default() })
    }

    pub fn libraries(&self) -> PathBuf {
        self.prefix.join("lib")
    }

    /// A command that builds `sources` into `program` as a user would, with a run path to this installation.
    pub fn build_command(&self, abi: Abi, sources: &[&Path], program: &Path) -> Result<Command> {
        let compiler = if abi.uses_clang(Needs::default()) { &SETTINGS.clang } else { "gcc" };
        let mut command = Command::new(compiler);
        command.args(self.flags(abi, &["--cflags"])?).args(sources).arg("-o").arg(program);
        command.args(self.flags(abi, &["--libs"])?).arg(format!("-Wl,-rpath,{}", self.libraries().display()));
        Ok(command)
    }

    /// Asks pkg-config about the ABI's module, leaving Foundation out.
    pub fn flags(&self, abi: Abi, options: &[&str]) -> Result<Vec<String>> {
        let without_foundation = ["--define-variable=foundation_cflags=", "--define-variable=foundation_libs="];
        self.query(&[&without_foundation, options, &[abi.module()]].concat())
    }

    /// The `cflags` or `libs` of Debian's Foundation.
    pub fn foundation_flags(&self, kind: &str) -> Result<Vec<String>> {
        self.query(&[&format!("--variable=foundation_{kind}"), Abi::Gnustep1.module()])
    }

    fn query(&self, arguments: &[&str]) -> Result<Vec<String>> {
        let question: Vec<String> = arguments.iter().map(|&argument| argument.into()).collect();
        let mut answers = self.answers.lock().expect("no thread panics while asking");
        if !answers.contains_key(&question) {
            let search_path = self.libraries().join("pkgconfig");
            let answer = output_of(Command::new("pkg-config").env("PKG_CONFIG_PATH", search_path).args(arguments))?;
            answers.insert(question.clone(), shlex::split(&answer).unwrap_or_default());
        }
        Ok(answers[&question].clone())
    }
}

/// Refuses an installation that is older than the sources, since its results would mislead.
fn default_prefix() -> Result<PathBuf> {
    const ADVICE: &str = "run `make test-prefix` first, or name an installation in CTEST_PREFIX";
    let prefix = SETTINGS.output_folder().join(&SETTINGS.profile);
    let installed = fs::metadata(prefix.join("installed.stamp")).context(ADVICE)?.modified()?;
    for folder in ["src", "include", "mac", "packaging"] {
        for file in files_under(&settings::checkout().join(folder))? {
            ensure!(file.metadata()?.modified()? <= installed, "{} has changed: {ADVICE}", file.display());
        }
    }
    Ok(prefix)
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

fn hash_link_inputs(libraries: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read(libraries.join("robjc-start.o"))?.hash(&mut hasher);
    for file in ["robjc-mac-start.o", "librobjc-stubs.a"] {
        fs::read(libraries.join(file)).ok().hash(&mut hasher);
    }
    if !SETTINGS.is_macos() {
        fs::read(libraries.join("librobjc.so"))?.hash(&mut hasher);
        let mut nm = Command::new(SETTINGS.gnu_tool("nm"));
        for line in output_of(nm.args(["-DP", "--defined-only"]).arg(libraries.join("librobjc.so.0")))?.lines() {
            // A copy relocation fixes a variable's size in the program.
            match line.split(' ').collect::<Vec<_>>()[..] {
                [name, kind, _address, size] if kind != "T" => (name, size).hash(&mut hasher),
                [name, ..] => name.hash(&mut hasher),
                [] => {}
            }
        }
    }
    Ok(hasher.finish())
}
