//! What each subcommand does, in order. Outputs are opened before the program runs, so a bad path costs no run.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::CommandFactory;

use crate::arguments::{self, Arguments, Command};
use crate::compiler::{self, Driver};
use crate::history::{self, History};
use crate::launch::{self, Detail, Status, Stdout};
use crate::output::Output;
use crate::report::{self, Report};
use crate::terminal::complain;
use crate::{chrome, explain, manual};

pub fn execute(command: Command) -> Result<Status> {
    match command {
        Command::Run(program) => run(&program.words),
        Command::Trace { output, program } => trace(&output, &program.words),
        Command::Report(options) => report(&options),
        Command::Explain { class, selector, program } => explain(&class, selector.as_deref(), &program),
        Command::Cc(clang) => compiler::run(Driver::C, clang.words),
        Command::Cxx(clang) => compiler::run(Driver::Cxx, clang.words),
        Command::Completions { shell } => {
            // clap_complete panics on a write error, so it gets memory to write to.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "robjc", &mut script);
            Output::stdout().write(|out| out.write_all(&script)).map(|()| Status::SUCCESS)
        }
        Command::Man => Output::stdout().write(manual::write).map(|()| Status::SUCCESS),
    }
}

fn run(program: &[OsString]) -> Result<Status> {
    let (status, histories) = observe(program, Detail::Start, Stdout::Inherit)?;
    if histories.is_empty() {
        complain(not_loaded(program, status));
    }
    Ok(status)
}

fn trace(path: &Path, program: &[OsString]) -> Result<Status> {
    let output = Output::file(path)?;
    let (status, histories) = observe(program, Detail::Everything, Stdout::Inherit)?;
    if histories.is_empty() {
        complain(not_loaded(program, status));
    }
    output.write(|out| chrome::write(out, &histories))?;
    Ok(status)
}

fn report(options: &arguments::Report) -> Result<Status> {
    let program = &options.program.words;
    let output = options.output.as_deref().map_or_else(|| Ok(Output::stdout()), Output::file)?;
    let page = options.html.as_deref().map(Output::file).transpose()?;
    let stdout = if options.json && options.output.is_none() { Stdout::ToStderr } else { Stdout::Inherit };
    let (status, histories) = observe(program, Detail::Everything, stdout)?;
    if histories.is_empty() {
        complain(not_loaded(program, status));
        return Ok(status.or(crate::TOOL_FAILED));
    }

    let report = Report::new(program, status, &histories);
    if let Some(page) = page {
        page.write(|out| report::html::write(out, &report, &histories))?;
    }
    if options.json {
        output.write(|out| report.write_json(out))?;
    } else {
        output.write(|out| report::text::write(out, &report, options.all))?;
    }
    let denied = report::deny::findings(&report, &options.deny, &options.allow);
    denied.iter().for_each(complain);
    Ok(if denied.is_empty() { status } else { status.or(1) })
}

fn explain(class: &str, selector: Option<&str>, program: &[OsString]) -> Result<Status> {
    let (status, histories) = observe(program, Detail::Everything, Stdout::Inherit)?;
    if histories.is_empty() {
        bail!(not_loaded(program, status));
    }
    let (history, class) = explain::find(&histories, class)?;
    Output::stdout().write(|out| explain::write(out, history, class, selector))?;
    Ok(status)
}

fn observe(program: &[OsString], detail: Detail, stdout: Stdout) -> Result<(Status, Vec<History>)> {
    let (status, log) = launch::run(program, detail, stdout)?;
    Ok((status, history::replay(log.as_file())?))
}

fn not_loaded(program: &[OsString], status: Status) -> String {
    let cause = if status == Status::SUCCESS {
        "it runs no Objective-C, is set-uid, or has another runtime built in".to_owned()
    } else {
        format!("it {status} before it ran any Objective-C on robjc")
    };
    format!("robjc was not loaded by {}: {cause}", program[0].display())
}
