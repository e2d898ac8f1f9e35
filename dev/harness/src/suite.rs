//! Finds the tests and runs each of their cases.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use libtest_mimic::{Arguments, Trial};

use crate::abi::Abi;
use crate::case::{self, Case};
use crate::sample::Sample;
use crate::sanitizer::Sanitizer;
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
        if SETTINGS.can_only_link() {
            return Ok(link_all(arguments, &tests));
        }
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

/// Gives a report of its own, because the usual one would count these cases as passed.
fn link_all(arguments: Arguments, tests: &[PathBuf]) -> ExitCode {
    let silent = Arguments { logfile: Some("/dev/null".into()), ..arguments };
    let conclusion = libtest_mimic::run(&silent, tests.iter().flat_map(|test| trials(test)).collect());
    let (linked, failed) = (conclusion.num_passed, conclusion.num_failed);
    println!("link result for {}: {linked} linked and not run; {failed} failed", SETTINGS.architecture());
    conclusion.exit_code()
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
        Err(error) => return vec![trial(case::test_name(test), move || Err(error))],
    };
    cases.retain(Case::is_selected);
    let sample = match SETTINGS.sample {
        // These tests are where ThreadSanitizer has most to find, so none of them is left out.
        Sample::OneIn(_)
            if SETTINGS.sanitizer() == Some(Sanitizer::Thread) && cases.iter().any(|case| case.spec.concurrent) =>
        {
            Sample::EACH_TEST
        }
        sample => sample,
    };
    // Most tests pass under `mac` as they do under `apple`, and take twice as long to build.
    if matches!(sample, Sample::FewCostly) && cases.iter().any(|case| case.abi == Abi::Apple) {
        let is_turn = !Sample::ONE_IN_FOUR.choose((&SETTINGS.seed, case::test_name(test)), false, vec![()]).is_empty();
        cases.retain(|case| is_turn || case.abi != Abi::Mac);
    }
    let is_costly = cases.iter().any(|case| case.spec.costly);
    let cases = sample.choose((&SETTINGS.seed, case::test_name(test)), is_costly, cases);
    cases.into_iter().map(|case| trial(case.name.clone(), move || check(&case))).collect()
}

fn trial(name: String, body: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name.clone(), move || {
        body().map_err(|error| {
            if SETTINGS.can_only_link() {
                println!("---- {name} ----\n{error:#}");
            }
            format!("{error:#}").into()
        })
    })
}

fn check(case: &Case) -> Result<()> {
    let stage = Stage::shared()?;
    let program = program::build(case, stage)?;
    if SETTINGS.is_macos_elsewhere() {
        macho::check(case)?;
    }
    if SETTINGS.can_only_link() {
        return Ok(());
    }
    case.spec.runs.iter().try_for_each(|run| run::check(case, run, &program, stage))
}
