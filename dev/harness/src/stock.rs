//! Judges a program that was built for GCC's library by a run on that library itself.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::outcome::Outcome;
use crate::settings::SETTINGS;
use crate::step::output_of;

const MOST_DIFFERENCES: usize = 40;

/// The functions of GCC's library that the program called from `main` on, by the dynamic loader's log of lazy bindings.
fn called_functions(stock: &Outcome) -> Result<BTreeSet<&str>> {
    let binding = Regex::new(r"binding file \S*/test \[0\] to \S*/libobjc\.so\.4 \[0\]: normal symbol `(\w+)'")?;
    let from_main = stock.stderr.rsplit("transferring control").next().unwrap_or_default();
    Ok(binding.captures_iter(from_main).filter_map(|found| Some(found.get(1)?.as_str())).collect())
}

/// The external functions of the installed headers.
fn declared_functions(scratch: &Path) -> Result<BTreeSet<String>> {
    let gcc = || Command::new(SETTINGS.gnu_tool("gcc"));
    let headers = Path::new(output_of(gcc().arg("-print-file-name=include"))?.trim()).join("objc");
    let (mut command, listing) = (gcc(), scratch.join("declarations"));
    for header in fs::read_dir(&headers)? {
        let header = header?.path();
        // Only C can list declarations, and the headers of classes have no functions.
        if !fs::read_to_string(&header)?.contains("\n@interface") {
            command.arg("-include").arg(header);
        }
    }
    output_of(command.args(["-xc", "/dev/null", "-fsyntax-only", "-aux-info"]).arg(&listing))?;
    let declaration = Regex::new(r"/objc/[^/]+ \*/ extern [^(]*?(\w+) \(")?;
    Ok(declaration.captures_iter(&fs::read_to_string(listing)?).map(|found| found[1].to_owned()).collect())
}

pub fn check_coverage(stock: &Outcome, scratch: &Path) -> Result<()> {
    let (declared, called) = (declared_functions(scratch)?, called_functions(stock)?);
    ensure!(declared.contains("objc_getClass"), "GCC's headers were not understood");
    let missing: Vec<_> = declared.iter().map(String::as_str).filter(|name| !called.contains(name)).collect();
    ensure!(missing.is_empty(), "of {} functions, never called: {}", declared.len(), missing.join(" "));
    Ok(())
}

pub fn compare(stock: &Outcome, own: &Outcome) -> Result<()> {
    let is_stock = stock.stderr.contains("/libobjc.so.4") && !stock.stderr.contains("librobjc.so");
    ensure!(is_stock && !stock.stdout.is_empty(), "the run on GCC's library did not use it, or printed nothing");
    let pairs = (1..).zip(stock.stdout.lines().zip(own.stdout.lines())).filter(|(_, (stock, own))| stock != own);
    let shown = pairs
        .take(MOST_DIFFERENCES)
        .map(|(line, (stock, own))| format!("{line:4} GCC:   {stock}\n     robjc: {own}\n"));
    ensure!(
        stock.stdout == own.stdout,
        "stdout has {} lines on GCC's library and {} on robjc, and differs\n{}",
        stock.stdout.lines().count(),
        own.stdout.lines().count(),
        shown.collect::<String>()
    );
    Ok(())
}
