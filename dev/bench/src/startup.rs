//! Wall time and peak memory of large generated programs.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use xshell::Shell;

use crate::figures::{Figures, milliseconds};
use crate::toolchain::Toolchain;

const PER_FILE: usize = 100;

pub fn measure(shell: &Shell, toolchains: &[Toolchain], rounds: u32) -> Result<Figures> {
    let mut figures = Figures::default();
    let peak = shell.current_dir().join("peak");
    for classes in [2_000, 10_000] {
        let sources = generate(shell, classes)?;
        let programs = toolchains.iter().map(|it| it.build(shell, &format!("startup{classes}"), &sources, "-O0"));
        let programs = programs.collect::<Result<Vec<_>>>()?;
        for every in [100, 1].repeat(rounds as usize) {
            let row = format!("{classes}_classes_{}%_used", 100 / every);
            for (toolchain, program) in toolchains.iter().zip(&programs) {
                let mut timed = Command::new("/usr/bin/time");
                timed.args(["-f%M", "-o"]).arg(&peak).arg(program).arg(every.to_string());
                figures.keep(&format!("{row}_ms"), &toolchain.runtime, milliseconds(&mut timed)?);
                let kibibytes: f64 = shell.read_file(&peak)?.trim().parse()?;
                figures.keep(&format!("{row}_MiB"), &toolchain.runtime, kibibytes / 1024.0);
            }
        }
    }
    Ok(figures)
}

/// A program that uses every Nth class, N being its argument, and checks what the methods return.
fn generate(shell: &Shell, classes: usize) -> Result<Vec<PathBuf>> {
    let (mut files, mut declarations, mut calls) = (Vec::new(), String::new(), String::new());
    for start in (0..classes).step_by(PER_FILE) {
        files.push((format!("part{start}.m"), part(start)?));
        writeln!(declarations, "long use{start}(int);")?;
        write!(calls, " + use{start}(every)")?;
    }
    let main = format!(
        "#include <stdlib.h>\n{declarations}\
         int main(int argc, char **argv) {{ int every = atoi(argv[1]); return 0{calls} != 2 * {classes} / every; }}\n"
    );
    files.push((format!("main{classes}.m"), main));
    let folder = shell.create_dir("sources")?;
    files
        .iter()
        .map(|(name, text)| Ok(shell.write_file(folder.join(name), text).map(|()| folder.join(name))?))
        .collect()
}

/// Classes in chains of four, ten methods each (half with shared names), and a category on every fifth.
fn part(start: usize) -> Result<String> {
    let (mut text, mut uses) = (String::from("#include \"root.h\"\n"), String::new());
    for c in start..start + PER_FILE {
        let shared = (0..5).map(|k| format!("shared{}", (c + k * 37) % 200));
        let names: Vec<String> = shared.chain((0..5).map(|k| format!("own{c}x{k}"))).collect();
        let superclass = if c % 4 == 0 { "Root".into() } else { format!("C{}", c - 1) };
        writeln!(text, "@interface C{c} : {superclass} {{ long v{c}; }}")?;
        names.iter().try_for_each(|name| writeln!(text, "- (long){name};"))?;
        writeln!(text, "@end\n@implementation C{c}")?;
        names.iter().try_for_each(|name| writeln!(text, "- (long){name} {{ return v{c} + 1; }}"))?;
        writeln!(text, "@end")?;
        if c % 5 == 0 {
            writeln!(
                text,
                "@interface C{c} (More) @end @implementation C{c} (More) - (long)more{c} {{ return 1; }} @end"
            )?;
        }
        writeln!(
            uses,
            "if ({c} % every == 0) {{ C{c} *o = [C{c} alloc]; sum += [o {}] + [o {}]; }}",
            names[0], names[5]
        )?;
    }
    Ok(format!("{text}long use{start}(int every) {{ long sum = 0;\n{uses}return sum; }}\n"))
}
