//! Nanoseconds per runtime operation, from `programs/operations.m`.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::figures::Figures;
use crate::toolchain::{PROGRAMS, Toolchain};

pub fn measure(shell: &Shell, toolchains: &[Toolchain], rounds: u32) -> Result<Figures> {
    let relay = shell.current_dir().join("librelay.so");
    cmd!(shell, "gcc -O2 -Wall -Werror -shared -fPIC {PROGRAMS}/relay.c -o {relay}").quiet().run()?;
    let source = [Path::new(PROGRAMS).join("operations.m")];
    let programs =
        toolchains.iter().map(|toolchain| toolchain.with_library(&relay).build(shell, "operations", &source, "-O2"));
    let programs = programs.collect::<Result<Vec<_>>>()?;
    let mut figures = Figures::default();
    for _ in 0..rounds {
        for (toolchain, program) in toolchains.iter().zip(&programs) {
            for line in cmd!(shell, "{program}").read()?.lines() {
                let (row, cost) = line.split_once(' ').with_context(|| format!("not a row: {line}"))?;
                figures.keep(row, &toolchain.runtime, cost.parse()?);
            }
        }
    }
    let cost = |row, runtime| figures.get(row, runtime).with_context(|| format!("no {row} row for {runtime}"));
    let send = cost("send", "robjc-apple")?;
    figures.notes.push(format!(
        "A warm send takes {send:.2} ns: {:.2}x a C call through a pointer, {:.2}x that call relayed by a \
         shared library, and {:.2}x a send on GCC's runtime.",
        send / cost("c_call", "robjc-apple")?,
        send / cost("c_relay", "robjc-apple")?,
        send / cost("send", "gcc")?
    ));
    Ok(figures)
}
