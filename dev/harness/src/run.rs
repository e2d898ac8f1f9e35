//! Runs a built test program, directly or under Valgrind, a sanitizer or an emulator, within a time limit.

use std::fs::{self, File};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use wait_timeout::ChildExt;

use crate::case::{Case, Runtime};
use crate::outcome::{Ending, Outcome};
use crate::settings::{self, Mode, SETTINGS, words};
use crate::spec::Run;
use crate::stage::Stage;
use crate::step::spell;
use crate::stock;

const DEFAULT_TIMEOUT_SECONDS: u64 = 60;
const SLOW_MODE_FACTOR: u64 = 5;
const VALGRIND_LOG: &str = "valgrind.log";

pub fn forbid_core_dumps() {
    let none = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live value.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) };
}

pub fn check(case: &Case, run: &Run, program: &Path, stage: &Stage) -> Result<()> {
    let mut command = command(case, run, program, stage);
    let seconds = case.spec.timeout_seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS);
    let timeout = Duration::from_secs(if is_slow() { seconds * SLOW_MODE_FACTOR } else { seconds });
    let folder = case.folder();
    let sanitizer = SETTINGS.sanitizer();
    sanitizer.map_or(Ok(()), |sanitizer| sanitizer.prepare(&mut command, &folder))?;
    let outcome = execute(&mut command, &folder, timeout)?;
    let findings = sanitizer.map_or_else(|| check_valgrind_log(&folder), |sanitizer| sanitizer.check_logs(&folder));
    let verdict = findings.and_then(|()| {
        let mut expectation = run.expectation.clone();
        if case.spec.is_compared_with_stock && case.is_built_for_stock_library() {
            // A sanitizer in the program changes how the loader binds it, which the comparison reads.
            if sanitizer.is_none() {
                check_against_stock(case, run, program, &outcome, timeout)?;
            }
            if expectation.stdout.is_empty() {
                expectation.stdout = outcome.stdout.lines().map(Into::into).collect();
            }
        }
        expectation.check(&outcome)
    });
    verdict.map_err(|error| anyhow!("{error}\n{outcome}--- in {}\n{}", folder.display(), spell(&command)))
}

fn check_against_stock(case: &Case, run: &Run, program: &Path, own: &Outcome, timeout: Duration) -> Result<()> {
    let line = [&SETTINGS.runner[..], &[program.display().to_string()]].concat();
    let mut command = Command::new(&line[0]);
    command.args(&line[1..]).args(&run.arguments).env_remove("LD_LIBRARY_PATH").env_remove("LD_BIND_NOW");
    command.envs(run.environment.iter().cloned()).env("LD_DEBUG", "bindings");
    let stock = execute(&mut command, &case.folder(), timeout)?;
    stock::compare(&stock, own)?;
    // A sanitizer has its own complaints about that library.
    let ended_well = stock.ending == run.expectation.ending || SETTINGS.sanitizer().is_some();
    ensure!(ended_well, "ended with {} on GCC's library", stock.ending);
    if case.spec.covers_stock_api { stock::check_coverage(&stock, &case.folder()) } else { Ok(()) }
}

fn is_slow() -> bool {
    SETTINGS.mode == Mode::Valgrind || SETTINGS.sanitizer().is_some() || !SETTINGS.runner.is_empty()
}

fn command(case: &Case, run: &Run, program: &Path, stage: &Stage) -> Command {
    let mut line = SETTINGS.runner.clone();
    if SETTINGS.mode == Mode::Valgrind {
        line.extend(words("valgrind --quiet --error-exitcode=99 --fair-sched=yes --read-inline-info=no --vgdb=no"));
        line.push(format!("--log-file={VALGRIND_LOG}"));
        line.push(format!("--suppressions={}", settings::support_folder().join("valgrind.supp").display()));
    }
    line.push(program.display().to_string());
    let mut command = Command::new(&line[0]);
    command.args(&line[1..]).args(&run.arguments);

    for (name, _) in std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"OBJC_")) {
        command.env_remove(name);
    }
    let search_path = if SETTINGS.is_macos() { "DYLD_LIBRARY_PATH" } else { "LD_LIBRARY_PATH" };
    let library = stage.libraries().join("librobjc.so.0");
    match case.runtime {
        Runtime::Shared | Runtime::Unlinked => command.env(search_path, stage.libraries()),
        Runtime::Static => command.env_remove(search_path),
        Runtime::DropIn => command.env(search_path, stage.libraries().join("robjc")),
        Runtime::Preload if SETTINGS.runner.is_empty() => command.env("LD_PRELOAD", &library),
        // The emulator's own loader must not see it.
        Runtime::Preload => command.env("QEMU_SET_ENV", format!("LD_PRELOAD={}", library.display())),
    };
    if is_slow() {
        command.env("TEST_SLOW", "1");
    }
    for (name, value) in &run.environment {
        command.env(name, value.replace("$PREFIX", &stage.prefix.display().to_string()));
    }
    command
}

fn execute(command: &mut Command, folder: &Path, timeout: Duration) -> Result<Outcome> {
    let (stdout, stderr) = (folder.join("stdout"), folder.join("stderr"));
    command.current_dir(folder).stdin(Stdio::null()).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    // In a group of its own, the children that a test forks can be ended with it.
    let spawned = command.process_group(0).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let ending = match child.wait_timeout(timeout)? {
        Some(status) => status.signal().map_or(Ending::Exit(status.code().unwrap_or_default()), Ending::Signal),
        None => {
            // SAFETY: takes no pointer; the child is not yet reaped, so the group is still its own.
            unsafe { libc::killpg(child.id().try_into()?, libc::SIGKILL) };
            child.wait()?;
            Ending::Timeout
        }
    };
    let read = |file| anyhow::Ok(String::from_utf8_lossy(&fs::read(file)?).into_owned());
    Ok(Outcome { ending, stdout: read(stdout)?, stderr: read(stderr)? })
}

/// The exit status cannot tell of a memory error in a program that aborts, or in a forked child.
fn check_valgrind_log(folder: &Path) -> Result<()> {
    if SETTINGS.mode == Mode::Valgrind {
        let log = fs::read_to_string(folder.join(VALGRIND_LOG))?;
        let errors = ["Invalid ", "uninitialised", "Mismatched ", "overlap in", "fishy", "unaddressable"];
        ensure!(!errors.iter().any(|error| log.contains(error)), "Valgrind found errors\n{log}");
    }
    Ok(())
}
