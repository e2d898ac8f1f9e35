//! The syntax of the `//@ key: value` and `//> expected output` lines of a test.

use anyhow::{Context, Result, ensure};

use crate::abi::Abi;
use crate::settings::SETTINGS;

const PLATFORMS: [&str; 6] = ["x86_64", "aarch64", "linux", "macos", "native", "cross"];

pub struct Directive<'a> {
    pub line: usize,
    /// The ABIs and platforms in brackets, of which one must match; empty for all. None with a `-` may match.
    conditions: Vec<&'a str>,
    pub key: &'a str,
    pub value: &'a str,
}

impl Directive<'_> {
    pub fn applies_to(&self, abi: Abi) -> bool {
        let holds = |name: &str| [abi.name(), abi.base().name()].contains(&name) || is_platform(name);
        let (excluded, included): (Vec<&str>, Vec<_>) = self.conditions.iter().partition(|name| name.starts_with('-'));
        (included.is_empty() || included.into_iter().any(holds)) && !excluded.iter().any(|name| holds(&name[1..]))
    }

    /// The value, split as a shell would.
    pub fn words(&self) -> Result<Vec<String>> {
        shlex::split(self.value).context("unbalanced quotes")
    }
}

/// Whether the tests are being built for the named platform.
pub fn is_platform(name: &str) -> bool {
    let kind = if SETTINGS.target.is_some() { "cross" } else { "native" };
    let system = if SETTINGS.is_macos() { "macos" } else { "linux" };
    [SETTINGS.architecture(), system, kind].contains(&name)
}

pub fn check_platform_name(name: &str) -> Result<()> {
    ensure!(PLATFORMS.contains(&name), "unknown platform '{name}'");
    Ok(())
}

pub fn parse(source: &str) -> Result<Vec<Directive<'_>>> {
    let lines = (1..).zip(source.lines()).filter(|(_, text)| text.starts_with("//@") || text.starts_with("//>"));
    lines.map(|(line, text)| parse_line(line, text).with_context(|| format!("line {line}"))).collect()
}

fn parse_line(line: usize, text: &str) -> Result<Directive<'_>> {
    let (marker, mut rest) = text.split_at("//@".len());
    let mut conditions = Vec::new();
    if let Some(bracketed) = rest.strip_prefix('[') {
        let (list, after) = bracketed.split_once(']').context("missing ']'")?;
        conditions = list.split([',', ' ']).filter(|name| !name.is_empty()).collect();
        rest = after;
    }
    for name in conditions.iter().map(|name| name.trim_start_matches('-')) {
        ensure!(PLATFORMS.contains(&name) || Abi::named(name).is_ok(), "unknown ABI or platform '{name}'");
    }
    let (key, value) = if marker == "//>" {
        ("stdout", rest.strip_prefix(' ').unwrap_or(rest))
    } else {
        let (key, value) = rest.split_once(':').unwrap_or((rest, ""));
        (key.trim(), value.trim())
    };
    Ok(Directive { line, conditions, key, value })
}
