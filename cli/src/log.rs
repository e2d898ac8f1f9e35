//! The log that the runtime appends to: one line of JSON per event, written by `src/services/trace/record`.
//!
//! It passes only between a runtime and the tool, so both sides change together, along with `VERSION`.

use std::io::{BufRead, BufReader, Read};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// An address in the program. Those of classes, categories and methods also serve as their identity.
pub type Address = u64;

#[derive(Deserialize)]
pub struct Record {
    /// Tells apart the programs that share a log: fork keeps it, exec starts another.
    pub run: u64,
    pub pid: u32,
    pub tid: u64,
    /// The monotonic clock.
    pub ns: u64,
    /// How long this thread has spent on earlier records.
    pub overhead: u64,
    pub event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Event {
    /// Always a run's first record.
    Start { version: u32, executable: String, runtime: Option<File> },
    /// It comes before the first record that has an address inside the file.
    File(File),
    ImageMapped { header: Address },
    ImageInitialized { header: Address },
    Class(Class),
    Category(Category),
    /// Here and elsewhere, sizes cover class and metaclass.
    Realized { class: Address, rw_bytes: u64 },
    Disposed { class: Address },
    Attached { class: Address, category: Address },
    /// `stack` is the stack pointer at the time: frames above it are outside the call.
    Load { class: Address, name: String, category: Option<String>, imp: Address, stack: Address },
    Initialize(Initialize),
    /// The thread's innermost +load or +initialize is over.
    End {},
    MethodAdded { class: Address, side: Side, method: Method, frames: Vec<Frame> },
    /// Each method comes with its new implementation.
    MethodReplaced { method: Method, frames: Vec<Frame> },
    MethodsExchanged { methods: [Method; 2], frames: Vec<Frame> },
    /// At exit, for each realized class.
    Shape(Shape),
    /// At exit, for each association.
    Association(Association),
    /// The records made at exit are complete.
    Exit {},
}

#[derive(Deserialize)]
pub struct File {
    pub start: Address,
    pub end: Address,
    pub path: Rc<str>,
}

#[derive(Deserialize)]
pub struct Class {
    pub address: Address,
    pub name: String,
    pub superclass: Option<Address>,
    /// It is the runtime's own, and gives up its name to any other class.
    pub is_built_in: bool,
    pub ro_bytes: u64,
    pub instance_methods: Vec<Method>,
    pub class_methods: Vec<Method>,
}

#[derive(Deserialize)]
pub struct Category {
    /// Somewhere in its image; unique among the categories of its class.
    pub address: Address,
    pub name: String,
    pub class: Address,
    pub class_name: String,
    pub instance_methods: Vec<Method>,
    pub class_methods: Vec<Method>,
}

#[derive(Deserialize)]
pub struct Initialize {
    pub class: Address,
    pub name: String,
    pub imp: Option<Address>,
    pub cause: Option<Message>,
    pub frames: Vec<Frame>,
    pub stack: Address,
}

#[derive(Deserialize)]
pub struct Shape {
    pub class: Address,
    pub superclass: Option<Address>,
    pub instance_size: u64,
    /// Name and type encoding.
    pub ivars: Vec<(String, String)>,
    pub properties: Vec<String>,
    pub protocols: Vec<String>,
    pub rwe_count: u64,
    pub rwe_bytes: u64,
}

/// Written as an array, to keep the log small.
#[derive(Deserialize)]
pub struct Method {
    pub address: Address,
    pub selector: String,
    pub imp: Address,
}

/// Written as an array. Innermost frames come first.
#[derive(Deserialize)]
pub struct Frame {
    /// Inside the call instruction.
    pub position: Address,
    pub function: Address,
    pub stack: Address,
}

#[derive(Deserialize)]
pub struct Message {
    pub class: String,
    pub side: Side,
    pub selector: String,
}

#[derive(Deserialize)]
pub struct Association {
    pub owner: Object,
    pub key: Address,
    pub key_selector: Option<String>,
    pub policy: u64,
    pub value: Object,
}

/// Written as an array. It may be dead, so the runtime gives what its isa says without following it.
#[derive(Deserialize)]
pub struct Object {
    pub address: Address,
    pub class: Address,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Instance,
    Class,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Instance, Self::Class];

    pub fn sign(self) -> char {
        if self == Self::Instance { '-' } else { '+' }
    }

    /// `-[Person greet]`, where the owner is `Person` or `Person(Loud)`.
    pub fn method_name(self, owner: &str, selector: &str) -> String {
        format!("{}[{owner} {selector}]", self.sign())
    }
}

/// Calls `visit` with each record in order, and returns how many lines were damaged, as by a full disk.
pub fn read(log: impl Read, mut visit: impl FnMut(Record)) -> Result<usize> {
    let mut damaged = 0;
    for line in BufReader::new(log).split(b'\n') {
        match serde_json::from_slice(&line.context("cannot read the runtime's log")?) {
            Ok(Record { event: Event::Start { version, .. }, .. }) if version != VERSION => {
                bail!("the runtime is of another release: its log has version {version}, and this tool reads {VERSION}")
            }
            Ok(record) => visit(record),
            Err(_) => damaged += 1,
        }
    }
    Ok(damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(event: &str) -> String {
        format!(r#"{{"run":1,"pid":2,"tid":2,"ns":3,"overhead":0,"event":{event}}}"#) + "\n"
    }

    #[test]
    fn a_record_cut_short_costs_only_itself() {
        let log = line(r#"{"end":{}}"#).repeat(2) + &line(r#"{"exit":{}}"#)[..30];
        let mut records = 0;
        assert_eq!(read(log.as_bytes(), |_| records += 1).unwrap(), 1);
        assert_eq!(records, 2);
    }

    #[test]
    fn another_version_is_refused() {
        let log = line(r#"{"start":{"version":99,"executable":"a","runtime":null}}"#);
        assert!(read(log.as_bytes(), drop).unwrap_err().to_string().contains("version 99"));
    }
}
