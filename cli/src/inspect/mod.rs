//! The commands that preload the probe: `leaks`, `messages` and `run --zombies`.
//!
//! The types that derive `Serialize` are their JSON, a stored format described in docs/finding.md: fields may be added, but
//! changing or removing one needs a new `VERSION`.

pub mod arguments;
mod frames;
pub mod leaks;
pub mod messages;
mod session;
pub mod zombies;

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::arguments::Program;
use crate::launch::{Status, Stdout};
use crate::output::Output;
use crate::report::{self, Report};
use crate::terminal::{BOLD, cell};
use session::{Ended, Process};

const VERSION: u32 = 1;

/// The most rows of a list that the text has without `--all`.
const MOST_ROWS: usize = 20;

#[derive(Serialize)]
struct Document<T> {
    version: u32,
    command: Vec<String>,
    status: Status,
    /// Nothing is missing.
    complete: bool,
    programs: Vec<Findings<T>>,
}

/// What was found in one process.
#[derive(Serialize)]
struct Findings<T> {
    executable: String,
    pid: u32,
    #[serde(flatten)]
    found: T,
}

impl<T: Serialize> Document<T> {
    fn new(program: &Program, ended: &Ended, found: impl FnMut(&Process) -> T) -> Self {
        let command = program.words.iter().map(|word| word.display().to_string()).collect();
        let with_process = |(process, found): (&Process, T)| Findings {
            executable: process.executable.clone(),
            pid: process.pid,
            found,
        };
        let programs = ended.processes.iter().zip(ended.processes.iter().map(found)).map(with_process).collect();
        Self { version: VERSION, command, status: ended.observed.status, complete: ended.is_whole, programs }
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }

    /// Names each process if there are several.
    fn write_text(&self, out: &mut dyn Write, each: impl Fn(&mut dyn Write, &T) -> io::Result<()>) -> io::Result<()> {
        writeln!(out, "{} {}", cell(BOLD, self.command.join(" ")), self.status)?;
        for Findings { executable, pid, found } in &self.programs {
            if self.programs.len() > 1 {
                writeln!(out, "\n== {} (pid {pid})", cell(BOLD, executable))?;
            }
            each(out, found)?;
        }
        Ok(())
    }

    fn write_page(&self, page: Option<Output>, program: &Program, ended: &Ended) -> Result<()> {
        let (Some(page), observed) = (page, &ended.observed) else { return Ok(()) };
        let report = Report::new(&program.words, observed.status, &observed.histories, observed.is_whole);
        let findings = serde_json::to_value(&self.programs)?;
        page.write(|out| report::html::write(out, &report, &observed.histories, Some(&findings)))
    }
}

impl arguments::Outputs {
    /// The text or JSON, and the page.
    fn open(&self) -> Result<(Output, Option<Output>)> {
        let output = self.output.as_deref().map_or_else(|| Ok(Output::stdout()), Output::file)?;
        Ok((output, self.html.as_deref().map(Output::file).transpose()?))
    }

    fn programs_stdout(&self) -> Stdout {
        if self.json && self.output.is_none() { Stdout::ToStderr } else { Stdout::Inherit }
    }
}

/// The rows to print, and a line about the others.
fn shorten<T>(rows: &[T], most: usize, is_all: bool) -> (&[T], String) {
    match rows.split_at_checked(most) {
        Some((shown, rest @ [_, ..])) if !is_all => {
            (shown, format!("  ... and {} more; --all prints them\n", rest.len()))
        }
        _ => (rows, String::new()),
    }
}
