//! The gdb script, in gdb, on a program of each ABI.

use std::process::Command;

use robjc_ctests::{Abi, output_of};

use crate::fixture::*;

fn gdb(commands: &[&str], files: &[&str]) -> String {
    let mut gdb = Command::new("sh");
    gdb.args(["-c", r#"exec timeout 120 gdb -nx -batch "$@" 2>&1"#, "sh", "-iex"]);
    gdb.arg(format!("add-auto-load-safe-path {}", stage().libraries().display()));
    let output = finish(gdb.args(commands.iter().flat_map(|command| ["-ex", command])).args(files)).stdout;
    assert!(!["Python Exception", "Unable to determine", "robjc: "].iter().any(|it| output.contains(it)), "{output}");
    output
}

fn line_of(comment: &str) -> usize {
    include_str!("../programs/debugged.m").lines().position(|line| line.contains(comment)).unwrap() + 1
}

const IVARS: [&str; 9] = [
    "_legs = 4",
    "_tame = 1",
    "_mood = -3",
    "_weight = 7.5",
    "\"Rex\"",
    " <Animal>",
    "_trick = @selector(bark:)",
    "_kind = Animal",
    "x = 1,",
];

fn prints_steps_and_catches(program: &str) {
    let commands = [
        &*format!("break debugged.m:{}", line_of("first send")),
        "run",
        "set print pretty",
        "print *dog",
        "print any",
        "print $ivar(dog, \"_mood\") * 2",
        "po any",
        "po dog->_friend",
        "po [Dog bark:[dog legs]]",
        "step",
        "step",
        &*format!("tbreak debugged.m:{}", line_of("second send")),
        "continue",
        "step",
        "catch objc-throw",
        "continue",
    ];
    let rest = [
        " <Dog>",
        "$3 = -6",
        "<Dog: 0x",
        "<Animal: 0x",
        "woof 4",
        "_cmd=@selector(legs))",
        "in the subclass",
        "in legs",
        "second send",
        " <Animal>, _cmd=@selector(legs))",
        "woof 4",
        "Objective-C exception: 0x",
    ];
    assert_lines(&gdb(&commands, &[program]), &[&IVARS[..], &rest].concat());
}

fn breaks_by_name_without_symbols(program: &str) {
    output_of(Command::new("strip").arg(program)).unwrap();
    let commands = [
        "set breakpoint pending on",
        "break -[Animal legs]",
        "run",
        "backtrace",
        "delete",
        "break +[Dog bark:]",
        "continue",
    ];
    let lines = ["in -[Animal legs] ()", "in -[Dog legs] ()", "in ?? ()", "in +[Dog(Loud) bark:] ()"];
    assert_lines(&gdb(&commands, &[program]), &lines);
}

#[test]
fn speaks_objective_c_under_each_abi() {
    for abi in [Abi::Apple, Abi::Mac, Abi::Gcc, Abi::GccClang, Abi::Gnustep, Abi::Gnustep1] {
        let (_folder, program) = scratch(abi.name());
        build_debugged(abi, &program);
        prints_steps_and_catches(&program);
        breaks_by_name_without_symbols(&program);
    }
}

#[test]
fn describes_objects_of_a_debian_program() {
    let (_folder, list) = property_list();
    let commands = [
        "set breakpoint pending on",
        &*format!("set environment LD_LIBRARY_PATH {}/robjc", stage().libraries().display()),
        "break -[NSString propertyList]",
        "run",
        if cfg!(target_arch = "aarch64") { "po $x0" } else { "po $rdi" },
        "delete",
        r#"po [[@"a b" componentsSeparatedByString:@" "] objectAtIndex:1]"#,
        r#"po [@"four" length]"#,
    ];
    let lines = ["in -[NSString propertyList] ()", "{ name = robjc; sizes = (1, 2); }\nb\n4\n"];
    let output = gdb(&commands, &["--args", "plparse", &list]);
    assert!(lines.iter().all(|lines| output.contains(lines)), "{output}");
}
