//! `robjc run`, and what every subcommand passes through.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use robjc_ctests::Abi;

use crate::fixture::*;

#[test]
fn runs_a_program_of_each_abi_in_silence() {
    for abi in ABIS {
        let outcome = robjc(&["run", &app(abi)]);
        assert_eq!((outcome.status.code(), &*outcome.stdout, &*outcome.stderr), (Some(0), APP_OUTPUT, ""));
    }
}

#[test]
fn runs_a_debian_program_as_its_own_runtime_does() {
    let (_folder, list) = property_list();
    let stock = finish(Command::new("plparse").arg(&list));
    assert!(format!("{}{}", stock.stdout, stock.stderr).contains("a dictionary"));
    let outcome = robjc(&["run", "plparse", &list]);
    assert_eq!((outcome.status, outcome.stdout, outcome.stderr), (stock.status, stock.stdout, stock.stderr));
}

#[test]
fn passes_arguments_streams_and_status_and_says_that_robjc_was_not_loaded() {
    let script = r#"cat; printf '[%s]' "$@"; echo oops >&2; exit 42"#;
    let mut command = tool(&["run", "sh", "-c", script, "sh", "--help", "--", "", "a b", "-o"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"in\xff").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(42));
    assert_eq!(output.stdout, b"in\xff[--help][--][][a b][-o]");
    assert!(output.stderr.starts_with(b"oops\nrobjc: robjc was not loaded by sh: "));
}

#[test]
fn options_after_the_program_are_the_programs() {
    let outcome = robjc(&["report", "sh", "-c", r#"echo "$@""#, "sh", "--json", "--html", "x"]);
    assert_eq!(outcome.stdout, "--json --html x\n");
    assert_eq!(robjc(&["run", "printf", "%s", "--help"]).stdout, "--help");
}

/// Starts the tool and returns once the program has printed its first line.
fn started(arguments: &[&str]) -> (Child, impl Read + use<>) {
    let mut child = tool(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout.read_line(&mut String::new()).unwrap();
    (child, stdout)
}

fn send(child: &Child, signal: i32) {
    // SAFETY: takes no pointer, and the child has not been waited for.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[test]
fn a_signal_reaches_the_programs_handler() {
    let script = "trap 'exit 9' USR1; echo ready; for i in $(seq 600); do sleep 0.05; done";
    let (mut child, _stdout) = started(&["run", "sh", "-c", script]);
    send(&child, libc::SIGUSR1);
    assert_eq!(child.wait().unwrap().code(), Some(9));
}

#[test]
fn a_fatal_signal_ends_the_program_then_the_report_then_the_tool() {
    let (mut child, stdout) = started(&["report", &app(Abi::Apple), "wait"]);
    send(&child, libc::SIGTERM);
    assert_lines(&std::io::read_to_string(stdout).unwrap(), &["was killed by signal 15", "wins Person(Loud)"]);
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
}

#[test]
fn killing_the_tool_kills_the_program() {
    let (mut child, stdout) = started(&[
        "run",
        "bash",
        "-c",
        "echo ready; SECONDS=0; while ((SECONDS < 20)); do sleep 0.05; done; echo survived",
    ]);
    send(&child, libc::SIGKILL);
    child.wait().unwrap();
    assert_eq!(std::io::read_to_string(stdout).unwrap(), "");
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_robjc"), "run", "sh", "-c", "kill -HUP $$; echo alive"]);
    assert_eq!(finish(nohup.env("ROBJC_LIBDIR", stage().libraries())).stdout, "alive\n");
}

#[test]
fn finds_the_runtime_beside_itself_and_leaves_no_log() {
    let (folder, prefix) = scratch("moved here");
    fs::create_dir_all(format!("{prefix}/bin")).unwrap();
    std::os::unix::fs::symlink(stage().libraries(), format!("{prefix}/lib")).unwrap();
    // Copying in this process could leak a descriptor, open for writing, into another test's child.
    assert!(
        Command::new("cp").args([env!("CARGO_BIN_EXE_robjc"), &format!("{prefix}/bin")]).status().unwrap().success()
    );
    let mut command = Command::new(format!("{prefix}/bin/robjc"));
    let outcome =
        finish(command.args(["run", &app(Abi::Apple)]).env_remove("ROBJC_LIBDIR").env("TMPDIR", folder.path()));
    assert_eq!((&*outcome.stdout, &*outcome.stderr), (APP_OUTPUT, ""));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn help_completions_and_man_page_cover_the_subcommands() {
    let man = robjc(&["man"]).stdout;
    let bash = robjc(&["completions", "bash"]).stdout;
    for name in ["run", "trace", "report", "explain"] {
        assert_lines(&robjc(&[name, "--help"]).stdout, &["Examples:", &format!("robjc {name} ")]);
        assert!(man.contains(&format!("ROBJC {}", name.to_uppercase())));
    }
    let complete = "COMP_WORDS=(robjc report --ht); COMP_CWORD=2; _robjc robjc --ht report; echo ${COMPREPLY[*]}";
    assert_eq!(finish(Command::new("bash").args(["-c", &format!("{bash}\n{complete}")])).stdout, "--html\n");
}
