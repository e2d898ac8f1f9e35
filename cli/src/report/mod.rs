//! The report. These types are its JSON form, a stored format described in docs/tool.md: fields may be added, but
//! changing or removing one needs a new `VERSION`. The text and the page show the same data.

mod collisions;
pub mod deny;
pub mod html;
mod own;
mod startup;
pub mod text;
mod usage;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;

use crate::history::{Association, Code, History, Kind};
use crate::launch::Status;

const VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Report<'a> {
    version: u32,
    command: Vec<String>,
    status: Status,
    /// No event is missing.
    whole: bool,
    /// A command can be a script, or start other programs.
    programs: Vec<Program<'a>>,
}

#[derive(Serialize)]
struct Program<'a> {
    executable: &'a str,
    pid: u32,
    complete: bool,
    images: Vec<startup::Image<'a>>,
    startup: startup::Startup<'a>,
    collisions: Vec<collisions::Collision<'a>>,
    swizzles: Vec<Change<'a>>,
    added_methods: Vec<Change<'a>>,
    unused_classes: Vec<usage::UnusedClass<'a>>,
    realized_classes: Vec<usage::RealizedClass<'a>>,
    memory: usage::Memory,
    associations: Option<Vec<Counted<&'a Association>>>,
}

#[derive(Serialize)]
struct Counted<T> {
    #[serde(flatten)]
    item: T,
    count: usize,
}

type Change<'a> = Counted<MethodChange<'a>>;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct MethodChange<'a> {
    kind: Kind,
    method: &'a str,
    /// The other method of an exchange, or the new implementation.
    with: &'a str,
    caller: Option<&'a Code>,
    during: Option<&'a str>,
    /// Where the method came from.
    #[serde(skip)]
    image: Option<&'a str>,
}

impl<'a> Report<'a> {
    pub fn new(command: &[OsString], status: Status, histories: &'a [History], whole: bool) -> Self {
        let command = command.iter().map(|word| word.display().to_string()).collect();
        Self { version: VERSION, command, status, whole, programs: histories.iter().map(Program::new).collect() }
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }
}

impl<'a> Program<'a> {
    fn new(history: &'a History) -> Self {
        let mut associations: Vec<_> =
            history.associations.iter().map(|(item, &count)| Counted { item, count }).collect();
        associations.sort_by_key(|group| std::cmp::Reverse(group.count));
        Self {
            executable: &history.executable,
            pid: history.pid,
            complete: history.is_complete,
            images: startup::images(history),
            startup: startup::Startup::new(history),
            collisions: collisions::find(&history.classes),
            swizzles: changes(history, &[Kind::Replace, Kind::Exchange]),
            added_methods: changes(history, &[Kind::Add]),
            unused_classes: usage::unused_classes(history),
            realized_classes: usage::realized_classes(history),
            memory: usage::Memory::new(history),
            associations: history.is_complete.then_some(associations),
        }
    }
}

/// Changes in the order they first happened, with repeats counted.
fn changes<'a>(history: &'a History, kinds: &[Kind]) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    let mut seen = HashMap::new();
    for step in history.steps.iter().filter(|step| kinds.contains(&step.kind)) {
        let details = &step.details;
        let item = MethodChange {
            kind: step.kind,
            method: &step.name,
            with: details.with.as_deref().or(details.implementation.as_deref()).unwrap_or_default(),
            caller: details.caller.as_deref(),
            during: details.during.as_deref(),
            image: details.image.as_deref(),
        };
        let index = *seen.entry(item.clone()).or_insert_with(|| {
            changes.push(Counted { item, count: 0 });
            changes.len() - 1
        });
        changes[index].count += 1;
    }
    changes
}
