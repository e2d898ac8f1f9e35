//! `robjc trace`.

use std::os::unix::process::ExitStatusExt;

use robjc_ctests::Abi;
use serde_json::Value;

use crate::fixture::*;

/// The events, after checking what the Trace Event format asks of each.
fn trace(program: &[&str]) -> (Outcome, Value) {
    let (_folder, path) = scratch("trace.json");
    std::fs::write(&path, "an earlier, longer file".repeat(50_000)).unwrap();
    let outcome = robjc(&[&["trace", "-o", &path], program].concat());
    let mut trace: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert_eq!(trace["version"], 1);
    for event in trace["traceEvents"].as_array().unwrap() {
        assert!(event["name"].is_string() && event["ts"].is_number() && event["pid"].is_u64() && event["tid"].is_u64());
        assert_eq!(event["ph"] == "X", event["dur"].is_number(), "{event}");
    }
    (outcome, trace["traceEvents"].take())
}

fn start(event: &Value) -> f64 {
    event["ts"].as_f64().unwrap()
}

#[test]
fn shows_each_kind_of_step_in_order_with_its_cause() {
    for abi in ABIS {
        let (outcome, events) = trace(&[&app(abi)]);
        assert_eq!((&*outcome.stdout, &*outcome.stderr), (APP_OUTPUT, ""));
        let named = |name| the(&events, "name", name);
        let order = [
            "map libpeople.so",
            "+[Person load]",
            "+[Person(Loud) load]",
            "exchange -[Person work]",
            "+[Person initialize]",
            "+[Student initialize]",
            "+[Archive initialize]",
            "add -[Student work]",
            "replace -[Student work]",
        ];
        assert!(order.map(|name| start(named(name))).is_sorted(), "{events:#}");
        assert!(start(named("realize Student")) < start(named("+[Student initialize]")));
        assert_eq!(named("attach Person(Loud)")["args"]["image"], app(abi));
        assert!(!column(&events, "name").contains(&"realize Hermit"));

        let archive = named("+[Archive initialize]");
        assert!(archive["dur"].as_f64().unwrap() >= 30_000.0);
        assert_eq!(archive["args"]["cause"], "+[Archive open]");
        assert_eq!(archive["args"]["caller"]["function"], "main");
        assert_eq!(named("+[Person initialize]")["args"]["cause"], "+[Student new]");
        assert_eq!(named("exchange -[Person work]")["args"]["with"], "-[Person rest]");
    }
}

#[test]
fn a_crash_leaves_a_valid_trace_that_shows_where() {
    for abi in [Abi::Apple, Abi::Gcc] {
        let (outcome, events) = trace(&[&app(abi), "crash"]);
        assert_eq!(outcome.status.signal(), Some(libc::SIGSEGV));
        assert_eq!(the(&events, "name", "+[Bomb initialize]")["args"]["finished"], false);
        assert_eq!(the(&events, "name", "+[Archive initialize]")["args"]["finished"], true);
    }
}

#[test]
fn threads_and_forked_children_have_their_own_tracks() {
    for (mode, same_process) in [("thread", true), ("fork", false)] {
        let (_, events) = trace(&[&app(Abi::Apple), mode]);
        let [early, late] = ["+[Archive initialize]", "+[Late initialize]"].map(|name| the(&events, "name", name));
        assert_ne!(early["tid"], late["tid"]);
        assert_eq!(early["pid"] == late["pid"], same_process);
        assert_eq!(late["args"]["image"], app(Abi::Apple));
    }
}

#[test]
fn closing_every_descriptor_does_not_end_the_trace() {
    let (_, events) = trace(&[&app(Abi::Apple), "close"]);
    assert_eq!(the(&events, "name", "+[Late initialize]")["args"]["finished"], true);
}

#[test]
fn names_stay_text() {
    let (_, events) = trace(&[&app(Abi::Apple), "hostile"]);
    assert_eq!(the(&events, "name", &format!("+[{HOSTILE} initialize]"))["cat"], "initialize");
}

#[test]
fn traces_a_debian_program() {
    let (_folder, list) = property_list();
    let (outcome, events) = trace(&["plparse", &list]);
    assert!(outcome.status.success());
    let args = &the(&events, "name", "+[NSObject initialize]")["args"];
    assert!(args["image"].as_str().unwrap().contains("libgnustep-base") && args["cause"].is_string(), "{args}");
}
