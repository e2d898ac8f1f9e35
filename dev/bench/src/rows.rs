//! The suites whose program, in `programs/`, times itself and prints a line of nanoseconds for each row.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::figures::Figures;
use crate::toolchain::{PROGRAMS, Toolchain};

fn run(shell: &Shell, programs: &[(&str, PathBuf)], rounds: u32) -> Result<Figures> {
    let mut figures = Figures::default();
    for _ in 0..rounds {
        for (runtime, program) in programs {
            for line in cmd!(shell, "{program}").read()?.lines() {
                let (row, cost) = line.split_once(' ').with_context(|| format!("not a row: {line}"))?;
                figures.keep(row, runtime, cost.parse()?);
            }
        }
    }
    Ok(figures)
}

fn on_each_runtime(shell: &Shell, name: &str, toolchains: &[Toolchain], rounds: u32) -> Result<Figures> {
    let source = [Path::new(PROGRAMS).join(name).with_extension("m")];
    let programs = toolchains.iter().map(|it| Ok((&*it.runtime, it.build(shell, name, &source, "-O2")?)));
    run(shell, &programs.collect::<Result<Vec<_>>>()?, rounds)
}

fn cost(figures: &Figures, row: &str, runtime: &str) -> Result<f64> {
    figures.get(row, runtime).with_context(|| format!("no {row} row for {runtime}"))
}

pub fn operations(shell: &Shell, toolchains: &[Toolchain], rounds: u32) -> Result<Figures> {
    let relay = shell.current_dir().join("librelay.so");
    cmd!(shell, "gcc -O2 -Wall -Werror -shared -fPIC {PROGRAMS}/relay.c -o {relay}").quiet().run()?;
    let toolchains: Vec<_> = toolchains.iter().map(|toolchain| toolchain.with_library(&relay)).collect();
    let mut figures = on_each_runtime(shell, "operations", &toolchains, rounds)?;
    let send = cost(&figures, "send", "robjc-apple")?;
    figures.notes.push(format!(
        "A warm send takes {send:.2} ns: {:.2}x a C call through a pointer, {:.2}x that call relayed by a \
         shared library, and {:.2}x a send on GCC's runtime.",
        send / cost(&figures, "c_call", "robjc-apple")?,
        send / cost(&figures, "c_relay", "robjc-apple")?,
        send / cost(&figures, "send", "gcc")?
    ));
    Ok(figures)
}

pub fn everyday(shell: &Shell, toolchains: &[Toolchain], rounds: u32) -> Result<Figures> {
    on_each_runtime(shell, "everyday", toolchains, rounds)
}

/// No other runtime runs ARC code on Debian's Foundation, so the two modules that do are compared with each other.
pub fn models(shell: &Shell, clang: &str, robjc: &Path, rounds: u32) -> Result<Figures> {
    let _search = shell.push_env("PKG_CONFIG_PATH", robjc.join("lib/pkgconfig"));
    let build = |module: &'static str| {
        let (program, libraries) = (shell.current_dir().join(format!("models-{module}")), robjc.join("lib"));
        let flags = cmd!(shell, "pkg-config --cflags --libs {module}").read()?;
        let flags = flags.split_whitespace();
        cmd!(shell, "{clang} -O2 -Wall -Werror -fobjc-arc {PROGRAMS}/models.m {flags...} -Wl,-rpath,{libraries}")
            .args([Path::new("-o"), &program])
            .quiet()
            .run()?;
        anyhow::Ok((module, program))
    };
    let mut figures = run(shell, &[build("robjc-gnustep1")?, build("robjc-mac")?], rounds)?;
    for row in ["json_to_models", "models_to_json"] {
        let ratio = cost(&figures, row, "robjc-mac")? / cost(&figures, row, "robjc-gnustep1")?;
        figures.notes.push(format!("{row}: robjc-mac takes {ratio:.2}x the time of robjc-gnustep1."));
    }
    Ok(figures)
}
