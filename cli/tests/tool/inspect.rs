//! `robjc leaks`, `robjc run --zombies` and `robjc messages`.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use robjc_ctests::{Abi, output_of};
use serde_json::{Value, json};

use crate::fixture::*;

/// Builds a file of the repository once for each ABI.
fn built(source: &str, abi: Abi, adjust: impl FnOnce(&mut Command)) -> String {
    static BUILT: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let program = format!("{}/{}-{}", env!("CARGO_TARGET_TMPDIR"), source.file_stem().unwrap().display(), abi.name());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if !built.contains(&program) {
        let mut command = stage().build_command(abi, &[&source], Path::new(&program)).unwrap();
        adjust(command.args(["-std=gnu11", "-g", "-Wall", "-Werror"]));
        output_of(&mut command).unwrap();
        built.push(program.clone());
    }
    program
}

fn manual_counting(abi: Abi) -> String {
    built("tests/programs/manual_counting.m", abi, |command| {
        command.args(["-O2", "-pthread", "-I", concat!(env!("CARGO_MANIFEST_DIR"), "/../ctests/support")]);
        command.arg(format!("-DTEST_ABI_{}=1", abi.identifier().to_uppercase()));
    })
}

/// The example with three planted faults.
pub fn example(abi: Abi) -> String {
    built("../examples/faults/view.m", abi, |command| {
        if abi == Abi::Gcc {
            command.args(["cflags", "libs"].iter().flat_map(|it| stage().foundation_flags(it).unwrap()));
            command.arg("-O0");
        }
    })
}

fn document(arguments: &[&str]) -> Value {
    let outcome = robjc(&[&arguments[..1], &["--json"], &arguments[1..]].concat());
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{}{}", outcome.stdout, outcome.stderr))
}

/// What was found in the only process.
fn found(arguments: &[&str]) -> Value {
    let mut document = document(arguments);
    assert_eq!(document["programs"].as_array().unwrap().len(), 1, "{document:#}");
    document["programs"][0].take()
}

fn sum(rows: &Value, class: &str, field: &str) -> u64 {
    let rows = rows.as_array().unwrap().iter().filter(|row| row["class"] == class);
    rows.map(|row| row[field].as_u64().unwrap()).sum()
}

fn has_function(stack: &Value, name: &str) -> bool {
    stack.as_array().unwrap().iter().any(|frame| frame["function"] == name)
}

#[test]
fn the_examples_faults_are_found_by_name() {
    for (abi, handler) in [(Abi::Mac, "block at view.m:33 -> "), (Abi::Gcc, "")] {
        let view = example(abi);
        let leaks = robjc(&["leaks", "--deny", &view]);
        let cycle = format!("1 x Parent._child -> Child._handler -> {handler}Parent");
        assert_lines(&leaks.stdout, &["Retain cycles: 1", &cycle, "1 x Child, 32 bytes", "-[Parent init] view.m:30"]);
        assert_eq!(leaks.status.code(), Some(1));

        let zombies = robjc(&["run", "--zombies", &view, "again"]);
        let stacks = ["Sent on", "main view.m:64", "Last released", "main view.m:62", "Allocated", "main view.m:61"];
        assert_lines(&zombies.stderr, &[&["-[Child release]: message sent to deallocated"], &stacks[..]].concat());
        assert_eq!(zombies.status.signal(), Some(libc::SIGABRT));
        assert_eq!(found(&["run", "--zombies", &view, "again"])["zombies"][0]["class"], "Child");
        let clean = robjc(&["run", "--zombies", &view]);
        assert_eq!((clean.status.code(), &*clean.stdout, &*clean.stderr), (Some(0), "1000000 columns\n", ""));

        // Foundation sends these.
        assert_eq!(found(&["messages", "--count", "--class", "Parent,Child", "--selector", "init", &view])["total"], 2);
        let hottest = &found(&["messages", "--count", &view])["methods"][0];
        assert_eq!(*hottest, json!({"method": "-[Child width]", "forwarded": false, "count": 1_000_001}));
    }
}

#[test]
fn cycles_are_followed_through_each_kind_of_strong_reference() {
    let program = built("tests/programs/arc_cycles.m", Abi::Mac, |command| _ = command.arg("-fobjc-arc"));
    let leaky = found(&["leaks", &program]);
    let paths = [
        "Captured._strong -> block at arc_cycles.m:31 -> Captured",
        "Direct._strong -> Direct",
        "Host.association(guest) -> NSArray -> Host",
        "Listed._strong -> NSMutableArray -> Listed",
        "Mapped._strong -> NSDictionary -> NSArray -> Mapped",
        "Member._strong -> NSSet -> Member",
        "Shared._strong -> block at arc_cycles.m:34 -> __block variable -> Shared",
    ];
    assert_eq!(column(&leaky["cycles"], "path"), paths);
    assert!(leaky["cycles"].as_array().unwrap().iter().all(|cycle| cycle["inferred"] == false));
    assert_eq!(sum(&leaky["leaks"], "Bystander", "held"), 1);

    let (_folder, list) = property_list();
    for correct in [[&program, "correct"], ["plparse", &list]] {
        let outcome = robjc(&[&["leaks", "--deny"], &correct[..]].concat());
        assert_lines(&outcome.stdout, &["Retain cycles: none", "Leaks: none"]);
        assert!(outcome.status.success());
    }
}

#[test]
fn leaks_are_grouped_and_what_is_reached_is_no_leak() {
    for abi in ABIS {
        let program = manual_counting(abi);
        let lost = found(&["leaks", &program, "lose"]);
        let paths = ["Host.association(guest_key) -> Guest.next -> Host", "Ring.next (4 times) -> Ring"];
        assert_eq!(column(&lost["cycles"], "path"), paths, "{}", abi.name());
        let group = the(&lost["leaks"], "class", "Lost");
        assert_eq!([&group["count"], &group["buffer_bytes"]], [3, 300]);
        assert!(has_function(&group["stack"], "lose"));
        assert_eq!([sum(&lost["leaks"], "Owner", "held"), sum(&lost["leaks"], "Owned", "held")], [0, 1]);

        let kept = robjc(&["leaks", "--live", "--deny", &program, "keep"]);
        assert_lines(&kept.stdout, &["Leaks: none", "Alive at the end: 11 objects"]);
        assert!(kept.status.success() && !kept.stdout.contains("woken"));
    }
}

#[test]
fn a_forked_child_answers_for_its_own_leaks() {
    let programs = &document(&["leaks", &manual_counting(Abi::Apple), "fork"])["programs"];
    assert_eq!([0, 1].map(|index| sum(&programs[index]["leaks"], "Lost", "count")), [2, 5]);
}

#[test]
fn deny_passes_only_what_was_checked_and_allowed() {
    let program = manual_counting(Abi::Apple);
    let status = |options: &[&str], task| robjc(&[&["leaks"], options, &[&program, task]].concat()).status.code();
    assert_eq!(status(&[], "fork"), Some(0));
    assert_eq!(status(&["--deny"], "fork"), Some(1));
    assert_eq!(status(&["--deny=cycles"], "fork"), Some(0));
    assert_eq!(status(&["--deny", "--allow", "lose"], "fork"), Some(0));
    assert_eq!(status(&["--deny=cycles", "--allow", "Ring"], "lose"), Some(1));
    assert_eq!(status(&["--deny=cycles", "--allow", "Ring", "--allow", "Guest"], "lose"), Some(0));
    assert_eq!(status(&["--deny"], "vanish"), Some(125));
    let emptied = robjc(&["leaks", "--deny", "env", "-i", &program, "fork"]);
    assert_eq!(emptied.status.code(), Some(1));
}

#[test]
fn a_signal_lists_what_is_alive() {
    let mut command = tool(&["leaks", "--live", "--json", &manual_counting(Abi::Apple), "serve"]);
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    for change in ["Lost", "+3"] {
        writeln!(server.stdin.as_mut().unwrap()).unwrap();
        assert!(lines.any(|line| line == "done"));
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(server.id() as libc::pid_t, libc::SIGUSR1) };
        assert!(lines.any(|line| line.ends_with(change)));
    }
    let document: Value = serde_json::from_slice(&server.wait_with_output().unwrap().stdout).unwrap();
    let samples = &document["programs"][0]["samples"];
    assert_eq!([0, 1].map(|index| sum(&samples[index]["live"], "Lost", "count")), [3, 6]);
}

#[test]
fn counts_are_exact_across_threads_and_changes_and_without_exit() {
    for abi in ABIS {
        let filters = ["--class", "Base,Deri*", "--selector", "add:to:,large"];
        let found = found(&[&["messages", "--count"], &filters[..], &[&manual_counting(abi), "vanish"]].concat());
        let methods = ["-[Base add:to:]", "-[Derived add:to:]", "-[Base large]", "-[Derived large]"];
        assert_eq!(column(&found["methods"], "method"), methods, "{}", abi.name());
        assert_eq!([0, 1, 2, 3].map(|index| &found["methods"][index]["count"]), [4000, 7, 5, 5]);
    }
}

#[test]
fn each_message_is_listed_with_its_thread() {
    let program = manual_counting(Abi::Gcc);
    let listed = document(&["messages", "--selector", "add:*", &program, "send"]);
    let threads: Vec<_> = listed["sends"].as_array().unwrap().iter().map(|sent| sent["thread"].as_u64()).collect();
    assert_eq!((threads.len(), std::collections::HashSet::<_>::from_iter(&threads).len()), (4007, 4));
    assert_eq!(threads[4006], listed["programs"][0]["pid"].as_u64());

    let text = robjc(&["messages", "--class", "Base", &program, "send"]).stdout;
    assert_lines(&text, &["-[Base add:to:] for Derived", "-[Base large]"]);
    assert_eq!(document(&["messages", "--class", "Absent", &program, "send"])["sends"], json!([]));
}

#[test]
fn a_failure_to_run_keeps_the_old_output() {
    let (_folder, path) = scratch("old");
    std::fs::write(&path, "old").unwrap();
    for command in [&["leaks"][..], &["messages"], &["messages", "--count"], &["run", "--zombies"]] {
        for (program, status) in [("/absent", 127), ("true", 125)] {
            assert_eq!(robjc(&[command, &["-o", &path, program]].concat()).status.code(), Some(status), "{command:?}");
        }
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(robjc(&["run", "--json", "true"]).status.code(), Some(2));
}

#[test]
fn a_runtime_that_is_built_in_is_watched_too() {
    let (_folder, app) = scratch("app");
    build_static_app(Path::new(&app));
    assert!(found(&["messages", "--count", "--class", "Person", &app])["total"].as_u64().unwrap() > 0);
}
