//! A program behaves under the tool as it does alone, and the record is whole or says that it is not.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use robjc_ctests::Abi;
use serde_json::Value;

use crate::fixture::*;

/// Runs a script, in which `robjc` is the tool.
fn shell(script: &str, arguments: &[&str]) -> Outcome {
    let script = format!("robjc() {{ '{}' \"$@\"; }}; {script}", env!("CARGO_BIN_EXE_robjc"));
    finish(Command::new("sh").args(["-c", &script, "sh"]).args(arguments).env("ROBJC_LIBDIR", stage().libraries()))
}

#[test]
fn a_swizzle_is_seen_in_any_circumstances() {
    for mode in ["descriptors", "size", "user", "execve", "execle", "spawn", "system", "many"] {
        let outcome = robjc(&["report", "--deny", "swizzles", awkward(), mode]);
        assert_eq!(outcome.status.code(), Some(1), "{mode}: {}", outcome.stderr);
        assert!(outcome.stderr.ends_with("swizzles -[Pair first]\n") && outcome.stderr.lines().count() == 1, "{mode}");
    }
    assert_eq!(robjc(&["report", "--deny", "swizzles", "env", "-i", awkward(), "plain"]).status.code(), Some(1));
    assert_eq!(robjc(&["report", "--deny", "swizzles", awkward(), "_exit"]).status.code(), Some(0));
}

#[test]
fn deny_does_not_pass_on_an_incomplete_record() {
    let mut command = tool(&["report", "--deny", "swizzles", awkward(), "daemon"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let _input = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(125));
    assert_lines(&String::from_utf8_lossy(&output.stderr), &["1 process outlived the program", "--deny cannot pass"]);

    // Only root can become another user.
    // SAFETY: takes no arguments and cannot fail.
    let expected = if unsafe { libc::geteuid() } == 0 { 125 } else { 0 };
    assert_eq!(robjc(&["report", "--deny", "swizzles", awkward(), "user-exec"]).status.code(), Some(expected));
}

#[test]
fn forked_workers_keep_their_own_classes_and_c_names_stay_as_they_are() {
    let report: Value = serde_json::from_str(&robjc(&["report", "--json", awkward(), "workers"]).stdout).unwrap();
    assert_eq!(the(&report["programs"][0]["added_methods"], "method", "-[Alph third]")["with"], "f");
}

#[test]
fn each_signal_arrives_once_with_its_value() {
    let mut child = tool(&["run", awkward(), "signals"]).process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout.read_line(&mut String::new()).unwrap();
    let (pid, first) = (child.id() as i32, libc::SIGRTMIN());
    // SAFETY: the calls take no pointer, and the child has not been waited for.
    unsafe {
        libc::killpg(pid, first);
        libc::kill(pid, first + 1);
        libc::sigqueue(pid, first + 2, libc::sigval { sival_ptr: std::ptr::without_provenance_mut(7) });
        libc::kill(pid, libc::SIGRTMAX());
    }
    assert_eq!(std::io::read_to_string(stdout).unwrap(), "0:0 1:0 2:7 ");
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_tool_stops_and_continues_with_the_program() {
    for continues_the_tool in [true, false] {
        let mut command = tool(&["run", "sh", "-c", "echo $$; kill -STOP $$; exit 3"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let program = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (pid, mut status) = (child.id() as i32, 0);
        // SAFETY: the pointer is valid, and neither process has been waited for.
        unsafe {
            libc::waitpid(pid, &mut status, libc::WUNTRACED);
            assert!(libc::WIFSTOPPED(status));
            libc::kill(if continues_the_tool { pid } else { program.parse().unwrap() }, libc::SIGCONT);
        }
        assert_eq!(child.wait().unwrap().code(), Some(3));
    }
}

#[test]
fn dispositions_and_descriptors_are_inherited() {
    for setting in [":", "trap '' PIPE XFSZ", "exec <&-"] {
        // The last seven digits leave out the signals that glibc keeps for itself.
        let probe = r"sed -En 's/^(SigIgn|SigBlk).*(.{7})$/\1 \2/p' /proc/self/status; ls /proc/self/fd";
        let [alone, under] = ["", "robjc report"].map(|it| shell(&format!("{setting}; {it} sh -c \"$1\""), &[probe]));
        assert!(alone.stdout.contains("SigIgn"));
        assert_eq!(under.stdout, alone.stdout, "{setting}");
    }
}

#[test]
fn closing_a_pipe_is_seen_at_its_far_end() {
    // Each program waits for a line that comes only once its pipe has ended.
    for (tool, descriptor) in [("run", "1"), ("report", "3")] {
        let (_folder, fifo) = scratch("fifo");
        let redirection = if descriptor == "1" { "" } else { "3>&1 >/dev/null" };
        let program = format!(r#"exec {descriptor}>&-; timeout 60 cat "$0" >&2"#);
        let robjc = env!("CARGO_BIN_EXE_robjc");
        let answer = r#"timeout 10 sh -c 'echo ended >"$0"' "$1""#;
        let script = format!(r#"mkfifo "$1"; '{robjc}' {tool} sh -c '{program}' "$1" {redirection} | (cat; {answer})"#);
        assert!(shell(&script, &[&fifo]).stderr.starts_with("ended\n"));
    }
}

#[test]
fn a_users_library_wraps_the_runtime() {
    let (_folder, wrapper) = scratch("wrapper.so");
    build_c_library("wrapper.c", &wrapper);
    let app = app(Abi::Gcc);
    assert_eq!(finish(tool(&["run", &app]).env("LD_PRELOAD", &wrapper)).stderr, "wrapped in app\n");
    for command in [&["run"][..], &["report"], &["trace", "-o", "/dev/null"], &["explain", "Person", "-greet"]] {
        assert_eq!(robjc(&[command, &["--preload", &wrapper, "--", &app]].concat()).stderr, "wrapped in app\n");
    }
    let outcome = robjc(&["run", "--preload", "./absent.so", "true"]);
    assert_eq!(outcome.stderr, "robjc: cannot preload ./absent.so: No such file or directory\n");
    assert_eq!(robjc(&["run", "--preload", "libabsent.so", "true"]).status.code(), Some(125));
    assert_eq!(robjc(&["run", "--preload", "libm.so.6", &app]).status.code(), Some(0));
}

#[test]
fn a_lookup_alone_counts_as_using_the_runtime() {
    let (_folder, library) = scratch("lookup.so");
    build_c_library("lookup.c", &library);
    assert_eq!(robjc(&["run", "--preload", &library, "true"]).stderr, "");
}

#[test]
fn an_old_output_survives_failure_and_keeps_its_links_and_mode() {
    let (folder, path) = scratch("out");
    let [link, twin] = ["link", "twin"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&path, "earlier").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("out", &link).unwrap();
    let app = app(Abi::Apple);
    for has_twin in [false, true] {
        if has_twin {
            fs::write(&path, "earlier").unwrap();
            fs::hard_link(&path, &twin).unwrap();
        }
        assert_eq!(robjc(&["trace", "-o", &link, "sh", "-c", "exit 3"]).status.code(), Some(3));
        let limited = shell(r#"ulimit -f 1; robjc trace -o "$1" "$2""#, &[&link, &app]);
        assert_eq!((limited.status.code(), &*limited.stdout), (Some(125), APP_OUTPUT));
        assert_eq!(limited.stderr, format!("robjc: cannot write {link}: File too large\n"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");

        assert!(robjc(&["trace", "-o", &link, &app]).status.success());
        assert!(fs::read_to_string(if has_twin { &twin } else { &path }).unwrap().contains("traceEvents"));
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2 + usize::from(has_twin));
    }
}
