//! Milliseconds for Debian's own programs, unmodified, on their stock runtime and on the drop-in folder; and for an
//! empty program linked against each runtime.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::figures::{Figures, milliseconds};
use crate::toolchain::Toolchain;

/// Short runs are repeated more, since one run of them is mostly noise.
const SHORT_RUN_REPEATS: u32 = 40;

pub fn measure(shell: &Shell, toolchains: &[Toolchain], robjc: &Path, rounds: u32) -> Result<Figures> {
    let folder = shell.create_dir("inputs")?;
    write_inputs(shell, &folder)?;
    let mut headers = shell.read_dir("/usr/include/GNUstep/Foundation")?;
    headers.retain(|header| header.file_name().is_some_and(|name| name.as_encoded_bytes() < b"NSE".as_slice()));
    let headers = headers.iter().map(|header| header.display().to_string());
    let words = |line: &str| line.split(' ').map(String::from).collect::<Vec<_>>();
    let jobs = [
        ("lsar_20000_entries", words("lsar -j large.tar"), 1),
        ("plparse_large", words("plparse large.plist"), 1),
        (
            "autogsdoc",
            words("autogsdoc -IgnoreDependencies YES -DocumentationDirectory docs")
                .into_iter()
                .chain(headers)
                .collect(),
            1,
        ),
        ("plparse_tiny", words("plparse tiny.plist"), SHORT_RUN_REPEATS),
    ];

    let mut figures = Figures::default();
    for (row, words, repeats) in &jobs {
        for _ in 0..rounds * repeats {
            for (runtime, libraries) in [("gcc", "".into()), ("robjc-gcc", robjc.join("lib/robjc"))] {
                shell.remove_path(folder.join("docs"))?;
                shell.create_dir(folder.join("docs"))?;
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).current_dir(&folder).env("LD_LIBRARY_PATH", libraries).stderr(Stdio::null());
                figures.keep(row, runtime, milliseconds(&mut command)?);
            }
        }
    }

    let empty = [folder.join("empty.m")];
    shell.write_file(&empty[0], "int main(void) { return 0; }\n")?;
    let toolchains = toolchains.iter().filter(|it| it.runtime == "gcc" || it.runtime.starts_with("robjc"));
    let programs =
        toolchains.map(|it| Ok((it, it.build(shell, "empty", &empty, "-O2")?))).collect::<Result<Vec<_>>>()?;
    for _ in 0..rounds * SHORT_RUN_REPEATS {
        for (toolchain, program) in &programs {
            figures.keep("empty_program", &toolchain.runtime, milliseconds(&mut Command::new(program))?);
        }
    }
    Ok(figures)
}

fn write_inputs(shell: &Shell, folder: &Path) -> Result<()> {
    let _inside = shell.push_dir(folder);
    shell.write_file("tiny.plist", "{ name = tiny; }\n")?;
    let mut list = String::from("(\n");
    for n in 0..100_000 {
        writeln!(list, "{{ name = \"item {n}\"; size = {n}; tags = (a{}, b{}); }},", n % 7, n % 13)?;
    }
    shell.write_file("large.plist", list + "end)\n")?;
    if !shell.path_exists("large.tar") {
        (0..20_000).try_for_each(|n| shell.write_file(format!("files/{}/file{n}.txt", n / 100), n.to_string()))?;
        cmd!(shell, "tar -cf large.tar --remove-files files").quiet().run()?;
    }
    Ok(())
}
