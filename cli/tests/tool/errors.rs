//! Each failure is one line that names the cause.

use std::fs;
use std::path::Path;

use robjc_ctests::Abi;

use crate::fixture::*;

#[track_caller]
fn assert_fails(outcome: Outcome, code: i32, line: &str) {
    assert_eq!((outcome.status.code(), outcome.stderr), (Some(code), format!("robjc: {line}\n")));
}

#[test]
fn a_missing_program_leaves_outputs_as_they_were() {
    let (_folder, path) = scratch("trace.json");
    let line = "cannot run ./absent: No such file or directory";
    assert_fails(robjc(&["trace", "-o", &path, "./absent"]), 127, line);
    assert!(!Path::new(&path).exists());
    fs::write(&path, "earlier").unwrap();
    assert_fails(robjc(&["report", "--html", &path, "./absent"]), 127, line);
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
    assert_fails(robjc(&["run", &path]), 126, &format!("cannot run {path}: Permission denied"));
}

#[test]
fn an_unwritable_output_is_found_before_the_program_runs() {
    let (_folder, path) = scratch("absent/out");
    for [subcommand, option] in [["trace", "-o"], ["report", "-o"], ["report", "--html"]] {
        let outcome = robjc(&[subcommand, option, &path, "echo", "ran"]);
        assert_eq!(outcome.stdout, "");
        assert_fails(outcome, 125, &format!("cannot write {path}: No such file or directory"));
    }
}

#[test]
fn a_full_disk() {
    let outcome = robjc(&["trace", "-o", "/dev/full", &app(Abi::Apple)]);
    assert_fails(outcome, 125, "cannot write /dev/full: No space left on device");
}

#[test]
fn an_unknown_class() {
    let app = app(Abi::Apple);
    assert_fails(robjc(&["explain", "Nobody", "--", &app]), 125, "the program loaded no class named Nobody");
    let line = "the program loaded no class named Preson; did you mean Person?";
    assert_fails(robjc(&["explain", "Preson", "--", &app]), 125, line);
}

#[test]
fn a_program_without_objective_c_cannot_pass_a_check() {
    let line = "robjc was not loaded by true: it runs no Objective-C, is set-uid, or has another runtime built in";
    assert_fails(robjc(&["report", "--deny", "collisions", "true"]), 125, line);
}

#[test]
fn a_missing_runtime() {
    let line = "cannot find the runtime at /absent/robjc/librobjc.so.0; set ROBJC_LIBDIR to robjc's lib folder";
    assert_fails(finish(tool(&["run", "true"]).env("ROBJC_LIBDIR", "/absent")), 125, line);
}
