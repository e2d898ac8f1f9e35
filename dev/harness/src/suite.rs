//! Finds the tests and runs each of their cases.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use libtest_mimic::{Arguments, Trial};

use crate::case::{self, Case};
use crate::settings::{self, Mode, SETTINGS};
use crate::stage::Stage;
use crate::{macho, program, run, spec};

/// Takes the arguments of a Rust test program.
pub fn run_suite() -> Result<ExitCode> {
    let arguments = Arguments::from_args();
    let tests = discover()?;
    if !arguments.list {
        Stage::shared()?;
        run::forbid_core_dumps();
    }
    let started = Instant::now();
    loop {
        let conclusion = libtest_mimic::run(&arguments, tests.iter().flat_map(|test| trials(test)).collect());
        match SETTINGS.mode {
            Mode::Stress(duration) if !conclusion.has_failed() && !arguments.list && started.elapsed() < duration => {
                ensure!(conclusion.num_passed > 0, "no concurrent test matches");
            }
            _ => return Ok(conclusion.exit_code()),
        }
    }
}

fn discover() -> Result<Vec<PathBuf>> {
    let mut tests = Vec::new();
    for topic in fs::read_dir(settings::ctests_folder())? {
        let topic = topic?.path();
        if topic.is_dir() && !topic.ends_with("support") {
            for file in fs::read_dir(&topic)? {
                tests.push(file?.path());
            }
        }
    }
    tests.retain(|file| spec::Language::of(file).is_some());
    tests.sort();
    Ok(tests)
}

/// A test whose directives are wrong fails alone and leaves the others running.
fn trials(test: &Path) -> Vec<Trial> {
    let mut cases = match Case::expand(test) {
        Ok(cases) => cases,
        Err(error) => return vec![Trial::test(case::test_name(test), move || Err(format!("{error:#}").into()))],
    };
    cases.retain(Case::is_selected);
    if SETTINGS.sample && !cases.is_empty() {
        // The name chooses, so that the sample spreads over the ABIs and stays the same when tests are added.
        let choice: usize = case::test_name(test).bytes().map(usize::from).sum();
        cases = vec![cases.swap_remove(choice % cases.len())];
    }
    cases.into_iter().map(trial).collect()
}

fn trial(case: Case) -> Trial {
    Trial::test(case.name.clone(), move || check(&case).map_err(|error| format!("{error:#}").into()))
}

fn check(case: &Case) -> Result<()> {
    let stage = Stage::shared()?;
    let program = program::build(case, stage)?;
    if SETTINGS.can_only_link() {
        return macho::check(case);
    }
    case.spec.runs.iter().try_for_each(|run| run::check(case, run, &program, stage))
}
