//! `robjc cc` with gcc-built libraries, build systems and AppKit, and the other commands on what it builds.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use robjc_ctests::{Abi, output_of};
use tempfile::TempDir;

use crate::fixture::*;

const SQUARE_OUTPUT: &str = "Shape\nSquare 4\n4 corners\n";

/// A folder with the files of `tests/programs/mac`, in which commands run with a home of their own.
struct Project(TempDir);

impl Project {
    fn new() -> Project {
        let project = Project(TempDir::new().unwrap());
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/mac/.");
        output_of(Command::new("cp").arg("-R").arg(sources).arg(project.0.path())).unwrap();
        project
    }

    /// In the script, `robjc` is the tool and `$GCC` compiles for Foundation with gcc.
    fn shell(&self, script: &str) -> Command {
        let tools = Path::new(env!("CARGO_BIN_EXE_robjc")).parent().unwrap();
        let flags = [stage().flags(Abi::Gcc, &["--cflags"]).unwrap(), stage().foundation_flags("cflags").unwrap()];
        let mut command = Command::new("sh");
        command.args(["-ec", script]).current_dir(self.0.path()).env_clear();
        command.env("PATH", format!("{}:{}", tools.display(), std::env::var("PATH").unwrap()));
        command.env("HOME", self.0.path()).env("TMPDIR", self.0.path()).env("ROBJC_LIBDIR", stage().libraries());
        command.env("GCC", format!("gcc -std=gnu11 -fPIC {}", flags.concat().join(" ")));
        command
    }

    #[track_caller]
    fn run(&self, script: &str) -> String {
        let outcome = finish(&mut self.shell(script));
        assert!(outcome.status.success() && outcome.stderr.is_empty(), "`{script}`:\n{}", outcome.stderr);
        outcome.stdout
    }

    #[track_caller]
    fn assert_fails(&self, script: &str, cause: &str) -> String {
        let outcome = finish(&mut self.shell(script));
        assert!(!outcome.status.success() && outcome.stderr.contains(cause), "`{script}`:\n{}", outcome.stderr);
        outcome.stderr
    }
}

#[test]
fn a_gcc_built_class_may_be_in_a_library_an_archive_or_an_object() {
    let project = Project::new();
    project.run("$GCC -c shape.m; ar rcs libstatic.a shape.o; gcc -shared -s shape.o -lgnustep-base -o libshared.so");
    project.run("robjc cc -Wall -Werror -fobjc-arc -c square.m");
    for shape in ["-Wl,--as-needed -L. -lshared -Wl,-rpath,.", "-L . -l static", "shape.o -lobjc"] {
        assert_eq!(project.run(&format!("robjc cc -Werror square.o {shape} -o square; ./square")), SQUARE_OUTPUT);
    }
    // This library does not say that it needs the other, so the loader would start it first.
    project.run("robjc cc -shared square.o $(ls .cache/robjc/*.a) -o libunnamed.so");
    let script = "robjc cc plain.c -Wl,--no-as-needed,-rpath,. ./libshared.so ./libunnamed.so -o square; ./square";
    assert_eq!(project.run(script), SQUARE_OUTPUT);
}

#[test]
fn a_missing_class_or_ivar_is_named_before_the_program_runs() {
    let project = Project::new();
    project.run("robjc cc -c square.m; $GCC -shared shape.m -lgnustep-base -o libshape.so");
    project.assert_fails("robjc cc square.o", "OBJC_CLASS_$_Shape");
    project.run("robjc cc square.o ./libshape.so -o square");

    project.run("$GCC -shared -DWITHOUT_SIDES shape.m -lgnustep-base -o libshape.so");
    project.assert_fails("exec ./square", "needs the ivar 'sides', which class 'Shape' lacks");
    project.assert_fails("robjc cc square.o ./libshape.so", "OBJC_IVAR_$_Shape.sides");

    project.run("$GCC -shared -DShape=Other shape.m -lgnustep-base -o libshape.so");
    assert_eq!(project.assert_fails("exec ./square", "__objc_class_name_Shape").lines().count(), 1);
}

#[test]
fn it_is_a_compiler_for_make_and_cmake() {
    let project = Project::new();
    project.run("$GCC -shared shape.m -lgnustep-base -o libshape.so");
    assert_eq!(
        project.run("make -s square CC='robjc cc' OBJC='robjc cc' LDLIBS=./libshape.so; ./square"),
        SQUARE_OUTPUT
    );
    let compilers = "CC='robjc cc' OBJC='robjc cc' OBJCXX='robjc c++'";
    project.run(&format!("{compilers} cmake -B build -DSHAPE=$PWD/libshape.so; cmake --build build"));
    assert_eq!(project.run("LD_LIBRARY_PATH=. build/square"), SQUARE_OUTPUT);
    assert!(project.run("robjc cc --version").contains("clang version"));
}

#[test]
fn the_other_commands_work_on_its_programs() {
    let project = Project::new();
    project.run("$GCC -shared shape.m -lgnustep-base -o libshape.so; robjc cc -g square.m ./libshape.so -o square");
    assert_eq!(project.run("robjc run ./square"), SQUARE_OUTPUT);
    assert_lines(
        &project.run("robjc explain Square corners -- ./square"),
        &["Square", "Shape", "NSObject", "Shape(Corners)"],
    );
    let report = project.run("robjc report --deny collisions,swizzles --allow libgnustep-base ./square");
    assert_lines(&report, &["+[Square load]"]);
    assert!(project.run("robjc trace -o trace.json ./square; cat trace.json").contains("+[Square load]"));
}

#[test]
fn an_appkit_program_opens_a_window() {
    let project = Project::new();
    project.run("robjc cc -fobjc-arc window.m -lgnustep-gui -o window");
    // The server picks a free display, prints its number, and ends with its last client.
    let mut server = project.shell("exec Xvfb -displayfd 1 -nolisten tcp -terminate");
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut display = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut display).unwrap();
    let outcome = finish(project.shell("./window").env("DISPLAY", format!(":{}", display.trim())));
    // SAFETY: it takes no pointer, and the server has not been waited for.
    unsafe { libc::kill(server.id() as i32, libc::SIGTERM) };
    server.wait().unwrap();
    assert!(outcome.status.success(), "{}", outcome.stderr);
    assert_lines(&outcome.stdout, &["drew 200 by 100, with the one selector: 1", "Map State: IsViewable"]);
}
