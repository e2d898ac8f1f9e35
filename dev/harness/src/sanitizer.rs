//! Building and running programs against a library whose Rust is instrumented by a sanitizer.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::settings::{self, words};
use crate::step::output_of;

/// Each process that has something to report writes to this name, with its process ID appended.
const LOG: &str = "sanitizer.log";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sanitizer {
    Address,
    Thread,
}

impl Sanitizer {
    pub fn named(name: &str) -> Option<Sanitizer> {
        [Sanitizer::Address, Sanitizer::Thread].into_iter().find(|sanitizer| sanitizer.name() == name)
    }

    /// Also the name of its Cargo profile.
    pub fn name(self) -> &'static str {
        match self {
            Sanitizer::Address => "asan",
            Sanitizer::Thread => "tsan",
        }
    }

    /// ThreadSanitizer must see a test's atomic operations, or it takes what they order for races. The test's other
    /// accesses are not the subject; clang can leave them out, and also the hooks that would undo ARC's tail calls.
    pub fn compiler_flags(self, is_clang: bool) -> Vec<String> {
        words(match self {
            Sanitizer::Address => "",
            Sanitizer::Thread if is_clang => {
                "-fsanitize=thread -mllvm -tsan-instrument-memory-accesses=0 -mllvm -tsan-instrument-func-entry-exit=0"
            }
            Sanitizer::Thread => "-fsanitize=thread -Wno-tsan",
        })
    }

    /// Links the runtime that Rust ships, which matches rustc's instrumentation, into an executable.
    pub fn linker_flags(self) -> Result<Vec<String>> {
        let name = self.name();
        let folder = output_of(Command::new("rustc").args(["--print", "target-libdir"]))?;
        let mut files = fs::read_dir(folder.trim())?.flatten().map(|entry| entry.path().display().to_string());
        let archive = files.find(|file| file.ends_with(&format!("_rt.{name}.a")));
        let archive = archive.with_context(|| format!("this Rust toolchain has no {name} runtime"))?;
        Ok(vec![
            format!("-Wl,--whole-archive,{archive},--no-whole-archive"),
            // For libraries that the linker does not see.
            format!("-Wl,--export-dynamic-symbol=__{name}_*,--export-dynamic-symbol=__sanitizer_*"),
        ])
    }

    pub fn prepare(self, command: &mut Command, folder: &Path) -> Result<()> {
        logs(folder)?.into_iter().try_for_each(fs::remove_file)?;
        command.env("TEST_SANITIZER", self.name());
        let common = format!("log_path='{}' allocator_may_return_null=1", folder.join(LOG).display());
        match self {
            // Classes and selectors live for ever, and tests do not free what they have no need to.
            Sanitizer::Address => command.env("ASAN_OPTIONS", format!("{common} detect_leaks=0")),
            Sanitizer::Thread => {
                let suppressions = settings::support_folder().join("tsan.supp");
                // It knows the order only of pthread's locks, which are Foundation's and the tests'.
                let own = "detect_deadlocks=0 atexit_sleep_ms=0 die_after_fork=0 report_thread_leaks=0";
                command.env("TSAN_OPTIONS", format!("{common} {own} suppressions='{}'", suppressions.display()))
            }
        };
        Ok(())
    }

    /// The exit status cannot tell of an error in a program that aborts, or in a forked child.
    pub fn check_logs(self, folder: &Path) -> Result<()> {
        for log in logs(folder)? {
            let text = String::from_utf8_lossy(&fs::read(log)?).into_owned();
            // Refusing an allocation is only a warning.
            if text.lines().any(|line| !line.contains("failed to allocate")) {
                bail!("{} reports\n{text}", self.name());
            }
        }
        Ok(())
    }
}

fn logs(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.file_stem().is_some_and(|stem| stem == LOG));
    Ok(files)
}
