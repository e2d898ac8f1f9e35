//! What a run of a test program did, and whether that is what its directives expect.

use std::fmt;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    Timeout,
}

impl Default for Ending {
    fn default() -> Self {
        Ending::Exit(0)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ending::Exit(status) => write!(f, "exit status {status}"),
            Ending::Signal(libc::SIGABRT) => write!(f, "an abort"),
            Ending::Signal(libc::SIGSEGV) => write!(f, "a segmentation fault"),
            Ending::Signal(signal) => write!(f, "signal {signal}"),
            Ending::Timeout => write!(f, "a timeout"),
        }
    }
}

pub struct Outcome {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Default)]
pub struct Expectation {
    pub ending: Ending,
    /// Every line, exactly.
    pub stdout: Vec<String>,
    /// Each matches a later line than the one before.
    pub stderr: Vec<Regex>,
    pub not_on_stderr: Vec<Regex>,
}

impl Expectation {
    pub fn check(&self, outcome: &Outcome) -> Result<()> {
        ensure!(outcome.ending == self.ending, "ended with {}, not {}", outcome.ending, self.ending);

        let mut lines = outcome.stdout.lines();
        for (number, expected) in (1..).zip(&self.stdout) {
            ensure!(lines.next() == Some(expected), "line {number} of stdout is not '{expected}'");
        }
        if let Some(line) = lines.next() {
            bail!("stdout goes on with '{line}'");
        }

        // The emulator announces a signal on the program's own stream.
        let stderr = || outcome.stderr.lines().filter(|line| !line.starts_with("qemu: uncaught target signal"));
        let mut lines = stderr();
        if self.stderr.is_empty() && self.not_on_stderr.is_empty() {
            ensure!(lines.next().is_none(), "stderr is not empty");
        }
        for pattern in &self.stderr {
            ensure!(lines.any(|line| pattern.is_match(line)), "no further line of stderr matches /{pattern}/");
        }
        for pattern in &self.not_on_stderr {
            ensure!(!stderr().any(|line| pattern.is_match(line)), "a line of stderr matches /{pattern}/");
        }
        Ok(())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LINES: usize = 60;
        for (name, text) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            if !text.is_empty() {
                writeln!(f, "--- {name}")?;
                text.lines().take(MOST_LINES).try_for_each(|line| writeln!(f, "{line}"))?;
            }
        }
        Ok(())
    }
}
