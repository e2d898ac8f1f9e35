//! What the runtime did for one program, rebuilt from the log.
//!
//! Classes and method lists are replayed from events, not read from a final state, so a program that crashes is
//! known as well as one that exits, and nothing has to be realized in order to be looked at.

mod classes;
mod code;
mod lineage;
mod pauses;
mod replay;
mod timeline;

use std::collections::BTreeMap;
use std::io::Read;

use anyhow::Result;
use serde::Serialize;

use crate::log;
use crate::symbols::Symbols;
pub use classes::{Class, ClassId, Classes, MethodId, Source};
pub use code::Code;
pub use timeline::{Kind, Step};

/// One executable, from its first use of the runtime until it ends or execs, along with the children it forks.
#[derive(Default)]
pub struct History {
    pub executable: String,
    pub pid: u32,
    /// The clock at the start; the times of steps count from here.
    pub start_ns: u64,
    pub classes: Classes,
    pub steps: Vec<Step>,
    pub pauses: pauses::Pauses,
    /// The program ended through `exit`, so associations and the size of each rwe are known.
    pub is_complete: bool,
    /// With the number of each kind that were alive at exit.
    pub associations: BTreeMap<Association, usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Association {
    pub owner: String,
    pub key: String,
    pub policy: &'static str,
    pub value: String,
}

/// The history of each program that wrote to the log, in the order they started, and how many records were damaged.
pub fn replay(log: impl Read) -> Result<(Vec<History>, usize)> {
    let mut symbols = Symbols::default();
    let mut runs = BTreeMap::new();
    let damaged = log::read(log, |stamp, event| {
        runs.entry(stamp.run).or_insert_with(replay::Replay::default).apply(stamp, event, &mut symbols);
    })?;
    let mut histories: Vec<_> = runs.into_values().map(replay::Replay::finish).collect();
    histories.sort_by_key(|history| history.start_ns);
    Ok((histories, damaged))
}
