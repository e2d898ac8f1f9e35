//! `robjc report`, as JSON and as text.

use std::path::Path;
use std::process::Command;

use robjc_ctests::Abi;
use serde_json::{Value, json};

use crate::fixture::*;

fn report(program: &[&str]) -> Value {
    let outcome = robjc(&[&["report", "--json"], program].concat());
    let report: Value = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    assert_eq!(report["version"], 1);
    report
}

/// What the report knows of `app` however it ends.
fn assert_findings(program: &Value, abi: Abi) {
    let app = app(abi);
    let library = Path::new(&app).with_file_name("libpeople.so").display().to_string();
    assert_eq!(column(&program["collisions"], "method"), ["-[Hermit greet]", "-[Person greet]"]);
    let greet = the(&program["collisions"], "class", "Person");
    assert_eq!(greet["winner"], json!({"name": "Person(Loud)", "image": app}));
    assert_eq!(
        greet["losers"],
        json!([{"name": "Person(Polite)", "image": library}, {"name": "Person", "image": library}])
    );

    let exchange = the(&program["swizzles"], "kind", "exchange");
    assert_eq!([&exchange["method"], &exchange["with"]], ["-[Person work]", "-[Person rest]"]);
    assert_eq!([&exchange["caller"]["function"], &exchange["caller"]["image"]], ["+[Person(Loud) load]", &app]);
    let replace = the(&program["swizzles"], "kind", "replace");
    assert_eq!([&replace["with"], &replace["caller"]["function"]], ["studying", "teach"]);
    assert!(replace["caller"]["source"].as_str().unwrap().contains("app.m:"));

    let hermit = the(&program["unused_classes"], "name", "Hermit");
    assert_eq!(*hermit, json!({"name": "Hermit", "image": library, "realized": false}));
    let archive = the(&program["startup"]["calls"], "name", "+[Archive initialize]");
    assert!(archive["self_ns"].as_u64().unwrap() >= 30_000_000);
    assert!(the(&program["images"], "path", &library)["startup_ns"].as_u64() >= archive["self_ns"].as_u64());
}

#[test]
fn finds_everything_under_each_abi() {
    for abi in ABIS {
        let report = report(&[&app(abi)]);
        let program = &report["programs"][0];
        assert_eq!((&report["status"], &program["complete"]), (&json!({"code": 0}), &json!(true)));
        assert_findings(program, abi);
        assert_eq!(column(&program["unused_classes"], "name"), ["Bomb", "Late", "Hermit"]);
        let association = json!({
            "owner": "Student", "key": "nickname_key", "policy": "retain, nonatomic", "value": "Person", "count": 1
        });
        assert_eq!(program["associations"], json!([association]));

        let [ro, rw, rwe] = ["ro", "rw", "rwe"].map(|part| &program["memory"][part]);
        assert!([ro, rw, rwe].iter().all(|part| part["bytes"].as_u64() > part["count"].as_u64()));
        assert!(ro["count"].as_u64().unwrap() >= rw["count"].as_u64().unwrap() + 6);
        // Both sides of Person for its categories, and Student for its added method.
        assert_eq!(rwe["count"], 3);
    }
}

#[test]
fn a_program_that_never_reaches_exit_is_still_reported() {
    for abi in [Abi::Apple, Abi::Gcc] {
        for (mode, status) in [("crash", json!({"signal": libc::SIGSEGV})), ("_exit", json!({"code": 7}))] {
            let report = report(&[&app(abi), mode]);
            let program = &report["programs"][0];
            assert_eq!((&report["status"], &program["complete"]), (&status, &json!(false)));
            assert!(program["associations"].is_null() && program["memory"]["rwe"].is_null());
            assert_findings(program, abi);
        }
    }
}

#[test]
fn a_fork_belongs_to_its_program_and_an_exec_starts_another() {
    let forked = report(&[&app(Abi::Apple), "fork"]);
    assert_eq!(forked["programs"].as_array().unwrap().len(), 1);
    assert_eq!(column(&forked["programs"][0]["unused_classes"], "name"), ["Bomb", "Hermit"]);
    assert_eq!(forked["programs"][0]["associations"][0]["count"], 1);

    let programs = &report(&[&app(Abi::Apple), "exec"])["programs"];
    assert_eq!([&programs[0]["complete"], &programs[1]["complete"]], [false, true]);
    assert_findings(&programs[1], Abi::Apple);
}

#[test]
fn follows_a_plugin_with_a_relative_path_an_exception_and_a_block() {
    let (folder, plugin) = scratch("plugin.so");
    build_plugin(folder.path());
    let report = report(&[&app(Abi::Apple), "plugin", folder.path().to_str().unwrap()]);
    let program = &report["programs"][0];
    assert_eq!(
        the(&program["collisions"], "class", "Person")["winner"],
        json!({"name": "Person(Plugin)", "image": plugin})
    );
    assert_eq!(the(&program["startup"]["calls"], "name", "+[Grump initialize]")["finished"], true);
    let swizzle = the(&program["swizzles"], "method", "-[Person rest]");
    assert_eq!(swizzle["during"], "+[Person(Plugin) load]");
    assert!(swizzle["with"].as_str().unwrap().contains("block_invoke"), "{swizzle}");
}

#[test]
fn finds_callers_when_the_runtime_is_linked_statically() {
    let (_folder, app) = scratch("app");
    build_static_app(Path::new(&app));
    let report = report(&[&app]);
    assert_eq!(report["programs"].as_array().unwrap().len(), 1);
    let program = &report["programs"][0];
    let callers = ["exchange", "replace"].map(|kind| &the(&program["swizzles"], "kind", kind)["caller"]["function"]);
    assert_eq!(callers, ["+[Person(Loud) load]", "teach"]);
    assert_eq!(the(&program["startup"]["calls"], "name", "+[Archive initialize]")["caller"]["function"], "main");
    assert_eq!(column(&program["unused_classes"], "name"), ["Bomb", "Hermit", "Late"]);
}

#[test]
fn a_dead_value_is_not_followed() {
    let report = report(&[&app(Abi::Apple), "dangle"]);
    let association = the(&report["programs"][0]["associations"], "policy", "assign");
    assert_eq!(
        [&association["owner"], &association["key"], &association["value"]],
        ["class Person", "@selector(greet)", "(unknown)"]
    );
}

#[test]
fn text_follows_the_programs_own_output() {
    let outcome = robjc(&["report", &app(Abi::Gcc)]);
    assert!(outcome.stdout.starts_with(APP_OUTPUT) && !outcome.stdout.contains('\x1b'));
    let lines = [
        "app exited with status 0",
        "+[Archive initialize] +[Archive open] from main",
        "-[Person greet] wins Person(Loud) app",
        "loses Person(Polite) libpeople.so",
        "loses Person libpeople.so",
        "-[Person work] exchanged with -[Person rest] +[Person(Loud) load]",
        "-[Student work] replaced by studying teach (app.m:",
        "Classes never used: 3",
        "Bomb Late",
        "rwe 3 ",
        "Classes with an rwe: 2",
        "Person attached Polite, Loud",
        "Student 1 method added at run time",
        "1 Student nickname_key Person retain, nonatomic",
    ];
    assert_lines(&outcome.stdout, &lines);
}

#[test]
fn json_keeps_standard_output_to_itself_unless_it_has_a_file() {
    assert_eq!(robjc(&["report", "--json", &app(Abi::Apple)]).stderr, APP_OUTPUT);
    let (_folder, path) = scratch("report.json");
    assert_eq!(robjc(&["report", "--json", "-o", &path, &app(Abi::Apple)]).stdout, APP_OUTPUT);
    assert_eq!(serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap()["version"], 1);
}

#[test]
fn a_terminal_gets_colour() {
    let line = format!("'{}' report '{}'", env!("CARGO_BIN_EXE_robjc"), app(Abi::Apple));
    let mut script = Command::new("script");
    script.args(["-qec", &line, "/dev/null"]).env("ROBJC_LIBDIR", stage().libraries()).env("TERM", "xterm");
    assert!(finish(script.env_remove("NO_COLOR")).stdout.contains("\x1b[32mwins"));
    assert!(!finish(script.env("NO_COLOR", "1")).stdout.contains('\x1b'));
}

#[test]
fn deny_sets_the_status_unless_allowed() {
    let app = app(Abi::Apple);
    let check = |options: &[&str]| {
        let outcome = robjc(&[&["report", "--deny"], options, &[&app]].concat());
        (outcome.status.code().unwrap(), outcome.stderr)
    };
    let hermit = "robjc: denied: Hermit(Chatty) shadows -[Hermit greet]\n";
    assert_eq!(check(&["collisions", "--allow", "-[Person greet]"]), (1, hermit.to_owned()));
    assert_eq!(check(&["collisions", "--allow", "ap"]).0, 1);
    assert_eq!(check(&["collisions,swizzles", "--allow", "app"]), (0, String::new()));
    assert_lines(&check(&["swizzles"]).1, &["denied: teach swizzles -[Student work]"]);
    assert_eq!(robjc(&["report", "--deny", "collisions", &app, "_exit"]).status.code(), Some(7));
}

#[test]
fn names_stay_text() {
    let app = app(Abi::Apple);
    let report = report(&[&app, "hostile"]);
    assert_eq!(the(&report["programs"][0]["associations"], "owner", HOSTILE)["policy"], "retain");
    let text = robjc(&["report", &app, "hostile"]).stdout;
    assert!(text.contains("<!--\\\\n\\u{1b}[31m\\u{202e}\u{fffd}é") && !text.contains(['\x1b', '\u{202e}']), "{text}");
}

#[test]
fn the_systems_part_is_folded_unless_all_is_asked_for() {
    let (_folder, list) = property_list();
    let script = format!("plparse '{list}'; '{}'", app(Abi::Apple));
    let short = robjc(&["report", "sh", "-c", &script]).stdout;
    assert_lines(&short, &["wins Person(Loud)", "Other programs: 1", "/usr/bin/plparse"]);
    let alone = robjc(&["report", "plparse", &list]).stdout;
    assert!(alone.lines().count() < 50 && !(short + &alone).contains("NSXMLDocument"), "{alone}");
    let all = robjc(&["report", "--all", "sh", "-c", &script]).stdout;
    assert_lines(&all, &["wins Person(Loud)", "== /usr/bin/plparse", "NSXMLDocument"]);
}

#[test]
fn reports_on_a_debian_program() {
    let (_folder, list) = property_list();
    let report = report(&["plparse", &list]);
    let program = &report["programs"][0];
    let unused = column(&program["unused_classes"], "name");
    assert!(unused.contains(&"NSXMLDocument") && !unused.contains(&"NSString"));
    // Foundation is stripped, so these names can only have come from its method lists.
    let calls = program["startup"]["calls"].as_array().unwrap();
    assert!(calls.iter().any(|call| call["caller"]["function"] == "+[NSObject initialize]"));
}
