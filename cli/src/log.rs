//! Reading the log that the runtime appends to. The runtime's own `schema.rs` defines the records.

use std::io::{BufRead, BufReader, Read};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use serde::Serialize;

macro_rules! records {
    ($($item:item)*) => { $(#[derive(serde::Deserialize)] $item)* };
}

#[path = "../../src/services/trace/record/schema.rs"]
mod schema;

pub use schema::*;

/// An address in the program. Those of classes, categories and methods also serve as their identity.
pub type Address = u64;
type Path = Rc<str>;
type Text = String;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Instance,
    Class,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Instance, Self::Class];

    pub fn of(is_meta: bool) -> Self {
        Self::BOTH[usize::from(is_meta)]
    }

    pub fn sign(self) -> char {
        if self == Self::Instance { '-' } else { '+' }
    }

    /// `-[Person greet]`, where the owner is `Person` or `Person(Loud)`.
    pub fn method_name(self, owner: &str, selector: &str) -> String {
        format!("{}[{owner} {selector}]", self.sign())
    }
}

/// Calls `visit` with each record in order, and returns how many lines were damaged, as by a full disk.
pub fn read(log: impl Read, mut visit: impl FnMut(Stamp, Event)) -> Result<usize> {
    let mut damaged = 0;
    for line in BufReader::new(log).split(b'\n') {
        let line = line.context("cannot read the runtime's log")?;
        match serde_json::from_slice::<(Stamp, Event)>(&line) {
            Ok((stamp, event)) if stamp.version == VERSION => visit(stamp, event),
            _ if is_of_another_release(&line) => bail!("the runtime and the tool are of different releases"),
            _ => damaged += 1,
        }
    }
    Ok(damaged)
}

fn is_of_another_release(line: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(line).is_ok_and(|record| record[0][0] != VERSION)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(version: u32, event: &str) -> String {
        format!("[[{version},1,2,2,3,0],{event}]\n")
    }

    #[test]
    fn a_record_cut_short_costs_only_itself() {
        let log = line(VERSION, r#"{"End":[]}"#).repeat(2) + &line(VERSION, r#"{"Exit":[]}"#)[..16];
        let mut records = 0;
        assert_eq!(read(log.as_bytes(), |_, _| records += 1).unwrap(), 1);
        assert_eq!(records, 2);
    }

    #[test]
    fn another_version_is_refused() {
        for log in [line(VERSION + 1, r#"{"End":[]}"#), r#"{"run":1,"event":{"end":{}}}"#.to_owned()] {
            assert!(read(log.as_bytes(), |_, _| ()).unwrap_err().to_string().contains("different releases"));
        }
    }
}
