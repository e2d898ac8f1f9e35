//! What is alive, by class. The probe keeps the figures in shared memory, so reading them does not disturb the program.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use robjc_protocol::Board;
use serde::Serialize;

use crate::inspect::session::{Process, Watcher};
use crate::launch::signals;
use crate::terminal::{self, FAINT, NOTABLE, PLAIN, cell, complain, count, number};

#[derive(Serialize)]
pub struct Class {
    class: String,
    count: u64,
    bytes: u64,
}

#[derive(Serialize)]
pub struct Sample {
    /// Since the program was started.
    seconds: f64,
    pub live: Vec<Class>,
}

pub fn classes(process: &Process, board: &Board) -> Vec<Class> {
    let class = |(counter, name): &(_, String)| {
        let [count, bytes] = [0, 1].map(|index| board.counter(counter + index).load(Relaxed));
        (count > 0).then(|| Class { class: name.clone(), count, bytes })
    };
    let mut classes: Vec<_> = process.classes.iter().filter_map(class).collect();
    classes.sort_by_key(|class| (Reverse(class.bytes), class.class.clone()));
    classes
}

/// With an `earlier` list, it shows how each count has changed.
pub fn write(out: &mut dyn Write, title: &str, classes: &[Class], earlier: Option<&[Class]>) -> io::Result<()> {
    let [objects, bytes] = classes.iter().fold([0, 0], |[objects, bytes], it| [objects + it.count, bytes + it.bytes]);
    terminal::heading(
        out,
        title,
        format_args!("{}, {}", count(objects as usize, "object"), count(bytes as usize, "byte")),
    )?;
    let before: Option<HashMap<_, _>> = earlier.map(|all| all.iter().map(|it| (&it.class, it.count)).collect());
    let row = |class: &Class| {
        let change =
            before.as_ref().map(|before| class.count as i64 - before.get(&class.class).map_or(0, |&n| n as i64));
        let change = change.filter(|&change| change != 0).map(|change| format!("{change:+}")).unwrap_or_default();
        vec![number(PLAIN, class.count), number(PLAIN, class.bytes), cell(PLAIN, &class.class), cell(NOTABLE, change)]
    };
    let change = if earlier.is_some() { "change" } else { "" };
    let head = vec![number(FAINT, "count"), number(FAINT, "bytes"), cell(FAINT, "class"), cell(FAINT, change)];
    terminal::table(out, &[head].into_iter().take(classes.len()).chain(classes.iter().map(row)).collect::<Vec<_>>())
}

static IS_ASKED: AtomicBool = AtomicBool::new(false);

/// Prints a list to standard error whenever the tool gets the signal.
pub struct Sampler {
    start: Instant,
    /// For each process.
    pub samples: Vec<Vec<Sample>>,
}

impl Sampler {
    pub fn new(is_on: bool) -> Self {
        if is_on {
            signals::keep(libc::SIGUSR1, &IS_ASKED);
            complain(format_args!("`kill -USR1 {}` lists what is alive", std::process::id()));
        }
        Self { start: Instant::now(), samples: Vec::new() }
    }
}

impl Watcher for Sampler {
    fn tick(&mut self, processes: &[Process], board: &Board) {
        if !IS_ASKED.swap(false, Relaxed) {
            return;
        }
        self.samples.resize_with(processes.len(), Vec::new);
        let (seconds, mut text) = (self.start.elapsed().as_secs_f64(), Vec::new());
        // SAFETY: signal 0 is not delivered.
        let is_there = |process: &Process| process.leaks.is_none() && unsafe { libc::kill(process.pid as _, 0) } == 0;
        for (process, samples) in processes.iter().zip(&mut self.samples).filter(|(process, _)| is_there(process)) {
            let (name, live) = (terminal::image_name(Some(&process.executable)), classes(process, board));
            let title = format!("Alive in {name} (pid {}) after {seconds:.1} s", process.pid);
            _ = write(&mut text, &title, &live, samples.last().map(|sample| &sample.live[..]));
            samples.push(Sample { seconds, live });
        }
        if text.is_empty() {
            complain("no object is alive");
        }
        _ = io::stderr().write_all(&text);
    }
}
