//! Running a program with the probe, and sorting the probe's records by process as they come.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use robjc_protocol::{Board, Counter, Leaks, Message, Record, Task, Zombie};

use super::arguments::Outputs;
use crate::arguments::Program;
use crate::commands::{Observed, not_loaded, observe_in};
use crate::launch::{self, Detail, Environment};
use crate::terminal::{self, complain};

const PROBE: &str = "robjc/probe.so";

/// One process, up to any exec.
#[derive(Default)]
pub struct Process {
    pub executable: String,
    pub pid: u32,
    stamp: u64,
    pub messages: HashMap<Counter, Message>,
    pub classes: Vec<(Counter, String)>,
    /// Or why it was not checked, if it says.
    pub leaks: Option<Result<Leaks, String>>,
    pub zombies: Vec<Zombie>,
}

/// What a command does while the program runs, on another thread.
pub trait Watcher: Send {
    fn sent(&mut self, _: &Process, _message: Counter, _thread: u32, _receiver: u64) {}

    /// Called many times a second, after all records so far.
    fn tick(&mut self, _: &[Process], _: &Board) {}
}

impl Watcher for () {}

pub struct Ended {
    pub observed: Observed,
    pub processes: Vec<Process>,
    pub board: &'static Board,
    pub is_whole: bool,
}

struct Reader<'a> {
    processes: Vec<Process>,
    /// The latest with each id.
    index_of: HashMap<u32, usize>,
    is_damaged: bool,
    watcher: &'a mut dyn Watcher,
    board: &'static Board,
}

impl launch::Tap for Reader<'_> {
    fn take(&mut self, line: &[u8]) -> bool {
        let Some(record) = robjc_protocol::parse(line) else { return false };
        self.is_damaged |= record.ok().and_then(|(pid, record)| self.add(pid, record)).is_none();
        true
    }

    fn tick(&mut self) {
        self.watcher.tick(&self.processes, self.board);
    }
}

impl Reader<'_> {
    fn add(&mut self, pid: u32, record: Record) -> Option<()> {
        let process = self.index_of.get(&pid).map(|&index| &mut self.processes[index]);
        match record {
            Record::Start { stamp, .. }
                if process.as_ref().is_some_and(|it| it.stamp == stamp && it.leaks.is_none()) => {}
            Record::Start { executable, stamp } => {
                self.index_of.insert(pid, self.processes.len());
                self.processes.push(Process { executable, pid, stamp, ..Process::default() });
            }
            Record::Message(counter, message) => _ = process?.messages.insert(counter, message),
            Record::Sent(counter, thread, receiver) => self.watcher.sent(process?, counter, thread, receiver),
            Record::Class(counter, name) => process?.classes.push((counter, name)),
            Record::Leaks(leaks) => process?.leaks = Some(Ok(leaks)),
            Record::Unchecked(cause) => process?.leaks = Some(Err(cause)),
            Record::Zombie(zombie) => process?.zombies.push(zombie),
        }
        Some(())
    }
}

fn probe() -> Result<PathBuf> {
    if cfg!(target_os = "macos") {
        bail!("this command works only on Linux");
    }
    Ok(launch::library_folder()?.join(PROBE))
}

/// With `is_checked`, children get a moment to end after the program. If nothing used the runtime,
/// it says so and gives only the status.
pub fn run(
    program: &Program,
    task: &Task,
    outputs: &Outputs,
    is_checked: bool,
    watcher: &mut dyn Watcher,
) -> Result<Result<Ended, launch::Status>> {
    let mut environment = Environment::new(&[&program.preload.libraries[..], &[probe()?]].concat())?;
    let (board, id) = Board::create(task).map_err(terminal::cause).context("cannot get shared memory")?;
    environment.set(robjc_protocol::BOARD_VARIABLE.to_str()?, id.to_string());
    if let Task::Zombies = task {
        // Foundation's own zombies would take the objects first.
        environment.set("NSZombieEnabled", "NO");
    }
    let detail = Detail::Probed { has_events: outputs.html.is_some(), is_checked };
    let mut reader = Reader { processes: Vec::new(), index_of: HashMap::new(), is_damaged: false, watcher, board };
    let observed = observe_in(environment, program, detail, outputs.programs_stdout(), &mut reader)?;
    if observed.histories.is_empty() {
        complain(not_loaded(program, observed.status));
        return Ok(Err(observed.status));
    }
    let has_lost = reader.is_damaged || board.has_lost();
    if has_lost {
        complain("the record is incomplete: the probe could not deliver all that it saw");
    }
    Ok(Ok(Ended { is_whole: observed.is_whole && !has_lost, observed, processes: reader.processes, board }))
}
