//! What each subcommand does, in order. Outputs are opened before the program runs, so a bad path costs no run.

use std::path::Path;

use anyhow::{Result, bail};
use clap::CommandFactory;

use crate::arguments::{self, Arguments, Command, Program};
use crate::compiler::{self, Driver};
use crate::history::{self, History};
use crate::launch::{self, Detail, Environment, Status, Stdout};
use crate::output::Output;
use crate::report::{self, Report};
use crate::terminal::{complain, count};
use crate::{chrome, explain, inspect, manual};

pub fn execute(command: Command) -> Result<Status> {
    match command {
        Command::Run(options) if options.zombies => inspect::zombies::run(&options),
        Command::Run(options) => run(&options.program),
        Command::Leaks(options) => inspect::leaks::run(&options),
        Command::Messages(options) => inspect::messages::run(&options),
        Command::Trace { output, program } => trace(&output, &program),
        Command::Report(options) => report(&options),
        Command::Explain { names, preload, program } => explain(&names, &Program { preload, words: program }),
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

fn run(program: &Program) -> Result<Status> {
    let Observed { status, histories, .. } = observe(program, Detail::Start, Stdout::Inherit)?;
    if histories.is_empty() {
        complain(not_loaded(program, status));
    }
    Ok(status)
}

fn trace(path: &Path, program: &Program) -> Result<Status> {
    let output = Output::file(path)?;
    let Observed { status, histories, .. } = observe(program, Detail::Everything, Stdout::Inherit)?;
    if histories.is_empty() {
        complain(not_loaded(program, status));
        return Ok(status.or(crate::TOOL_FAILED));
    }
    output.write(|out| chrome::write(out, &histories))?;
    Ok(status)
}

fn report(options: &arguments::Report) -> Result<Status> {
    let program = &options.program;
    let output = options.output.as_deref().map_or_else(|| Ok(Output::stdout()), Output::file)?;
    let page = options.html.as_deref().map(Output::file).transpose()?;
    let stdout = if options.json && options.output.is_none() { Stdout::ToStderr } else { Stdout::Inherit };
    let detail = if options.deny.is_empty() { Detail::Everything } else { Detail::EverythingChecked };
    let Observed { status, histories, is_whole } = observe(program, detail, stdout)?;
    if histories.is_empty() {
        complain(not_loaded(program, status));
        return Ok(status.or(crate::TOOL_FAILED));
    }

    let report = Report::new(&program.words, status, &histories, is_whole);
    if let Some(page) = page {
        page.write(|out| report::html::write(out, &report, &histories, None))?;
    }
    if options.json {
        output.write(|out| report.write_json(out))?;
    } else {
        output.write(|out| report::text::write(out, &report, options.all))?;
    }
    let denied = report::deny::findings(&report, &options.deny, &options.allow);
    denied.iter().for_each(complain);
    if !denied.is_empty() {
        return Ok(status.or(1));
    }
    if !options.deny.is_empty() && !is_whole {
        complain("--deny cannot pass on an incomplete record");
        return Ok(status.or(crate::TOOL_FAILED));
    }
    Ok(status)
}

fn explain(names: &[String], program: &Program) -> Result<Status> {
    let Observed { status, histories, .. } = observe(program, Detail::Everything, Stdout::Inherit)?;
    if histories.is_empty() {
        bail!(not_loaded(program, status));
    }
    let (classes, selector) = explain::resolve(&histories, names)?;
    Output::stdout()
        .write(|out| classes.iter().try_for_each(|&(history, class)| explain::write(out, history, class, selector)))?;
    Ok(status)
}

pub struct Observed {
    pub status: Status,
    pub histories: Vec<History>,
    /// No event is missing.
    pub is_whole: bool,
}

fn observe(program: &Program, detail: Detail, stdout: Stdout) -> Result<Observed> {
    observe_in(Environment::new(&program.preload.libraries)?, program, detail, stdout, &mut ())
}

pub fn observe_in(
    environment: Environment,
    program: &Program,
    detail: Detail,
    stdout: Stdout,
    tap: &mut dyn launch::Tap,
) -> Result<Observed> {
    let is_checked = detail.is_checked();
    let (status, log) = launch::run(&program.words, environment, detail, stdout, tap)?;
    let (histories, damaged) = history::replay(&log.bytes[..])?;
    let incomplete = |cause: &str| complain(format_args!("the record is incomplete: {cause}"));
    if damaged > 0 {
        incomplete(&format!("{} could not be read", count(damaged, "event")));
    }
    if log.has_gap {
        incomplete("a program was started as another user, or in another root or namespace");
    }
    // Foundation's daemons always do, which matters only to a check.
    if log.survivors > 0 && is_checked {
        incomplete(&format!("{} outlived the program", count(log.survivors, "process")));
    }
    Ok(Observed { status, histories, is_whole: damaged == 0 && !log.has_gap && log.survivors == 0 })
}

pub fn not_loaded(program: &Program, status: Status) -> String {
    let cause = if status == Status::SUCCESS {
        "it runs no Objective-C, is set-uid, or has another runtime built in".to_owned()
    } else {
        format!("it {status} before it ran any Objective-C on robjc")
    };
    format!("robjc was not loaded by {}: {cause}", program.words[0].display())
}
