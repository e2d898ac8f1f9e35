//! The stored formats keep the fields of version 1. The tool writes them and never reads them.

use std::collections::BTreeSet;

use robjc_ctests::Abi;
use serde_json::Value;

use crate::fixture::*;

/// `path type` for each value that is not null, where `[]` stands for any element.
fn fields(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(members) => members.iter().for_each(|(name, it)| fields(it, &format!("{path}.{name}"), found)),
        Value::Array(elements) => elements.iter().for_each(|element| {
            let kind = element["cat"].as_str().unwrap_or_default();
            fields(element, &format!("{path}[{kind}]"), found);
        }),
        Value::String(_) => drop(found.insert(format!("{path} string"))),
        Value::Number(_) => drop(found.insert(format!("{path} number"))),
        Value::Bool(_) => drop(found.insert(format!("{path} boolean"))),
        Value::Null => {}
    }
}

/// The files in `tests/version1` are what the first release wrote for `app`.
#[test]
fn every_field_of_version_1_is_still_written() {
    let released = [include_str!("../version1/trace.json"), include_str!("../version1/report.json")];
    for (command, released) in [&["trace"][..], &["report", "--json"]].into_iter().zip(released) {
        let (_folder, path) = scratch("out.json");
        robjc(&[command, &["-o", &path, &app(Abi::Apple)]].concat());
        let [old, new] = [released, &std::fs::read_to_string(path).unwrap()].map(|text| {
            let (value, mut found) = (serde_json::from_str::<Value>(text).unwrap(), BTreeSet::new());
            assert_eq!(value["version"], 1);
            fields(&value, "", &mut found);
            found
        });
        assert!(old.len() > 50);
        assert_eq!(old.difference(&new).collect::<Vec<_>>(), [""; 0]);
    }
}
