//! `robjc messages`: each message as it is sent, or totals by method.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::Result;
use robjc_protocol::{Board, Counter, Filter, Message, Task};
use serde::Serialize;

use super::session::{self, Process, Watcher};
use super::{Document, MOST_ROWS, arguments, shorten};
use crate::launch::{Status, signals};
use crate::terminal::{self, FAINT, PLAIN, cell, count, number};

#[derive(Serialize)]
struct Found {
    total: u64,
    /// The most often sent come first.
    methods: Vec<Total>,
}

#[derive(Serialize)]
struct Total {
    method: String,
    /// No method answered, so `method` names the receiver's class.
    forwarded: bool,
    count: u64,
}

#[derive(Serialize)]
struct Sent {
    pid: u32,
    thread: u32,
    receiver: String,
    /// Where the search for the method began.
    class: String,
    method: String,
    forwarded: bool,
    #[serde(skip)]
    is_inherited: bool,
}

fn method_name(message: &Message) -> String {
    let sign = if message.is_class_method { '+' } else { '-' };
    format!("{sign}[{} {}]", message.owner.as_ref().unwrap_or(&message.class), message.selector)
}

pub fn run(options: &arguments::Messages) -> Result<Status> {
    let (outputs, program) = (&options.outputs, &options.program);
    let (output, page) = outputs.open()?;
    let filter = Filter { classes: options.classes.clone(), selectors: options.selectors.clone() };
    let task = Task::Messages { filter, lists_each: !options.count };
    let observe = |watcher: &mut dyn Watcher| -> Result<Result<Document<Found>, Status>> {
        let ended = match session::run(program, &task, outputs, false, watcher)? {
            Ok(ended) => ended,
            Err(status) => return Ok(Err(status.or(crate::TOOL_FAILED))),
        };
        let document = Document::new(program, &ended, |process| totals(process, ended.board));
        document.write_page(page, program, &ended).map(|()| Ok(document))
    };

    if options.count {
        let document = match observe(&mut ())? {
            Ok(document) => document,
            Err(status) => return Ok(status),
        };
        output.write(|out| match outputs.json {
            true => document.write_json(out),
            false => document.write_text(out, |out, found| write_totals(out, found, options.all)),
        })?;
        return Ok(document.status);
    }
    thread::scope(|scope| {
        let (printer, pieces) = mpsc::sync_channel(4);
        let printing =
            signals::held_back_during(|| scope.spawn(|| output.write(|out| print(out, pieces, outputs.json))));
        let mut lister = Lister { printer, batch: Vec::new() };
        let document = match observe(&mut lister)? {
            Ok(document) => document,
            Err(status) => return Ok(status),
        };
        let status = document.status;
        _ = lister.printer.send(Piece::End(document));
        printing.join().expect("printing does not panic").map(|()| status)
    })
}

fn totals(process: &Process, board: &Board) -> Found {
    let mut counts = BTreeMap::<_, u64>::new();
    for (&counter, message) in &process.messages {
        *counts.entry((method_name(message), message.owner.is_none())).or_default() +=
            board.counter(counter).load(Relaxed);
    }
    let methods = counts.into_iter().map(|((method, forwarded), count)| Total { method, forwarded, count });
    let mut methods: Vec<_> = methods.filter(|total| total.count > 0).collect();
    methods.sort_by_key(|total| Reverse(total.count));
    Found { total: methods.iter().map(|total| total.count).sum(), methods }
}

fn write_totals(out: &mut dyn Write, found: &Found, is_all: bool) -> io::Result<()> {
    terminal::heading(out, "Messages", format_args!("{} to {}", found.total, count(found.methods.len(), "method")))?;
    let (shown, rest) = shorten(&found.methods, MOST_ROWS, is_all);
    let row = |total: &Total| {
        let share = format!("{:.1}%", 100.0 * total.count as f64 / found.total as f64);
        let note = if total.forwarded { "forwarded" } else { "" };
        vec![number(PLAIN, total.count), number(FAINT, share), cell(PLAIN, &total.method), cell(FAINT, note)]
    };
    terminal::table(out, &shown.iter().map(row).collect::<Vec<_>>())?;
    write!(out, "{rest}")
}

enum Piece {
    Sends(Vec<Sent>),
    End(Document<Found>),
}

/// Passes messages on to the thread that prints. While that is behind, the program waits.
struct Lister {
    printer: SyncSender<Piece>,
    batch: Vec<Sent>,
}

impl Watcher for Lister {
    fn sent(&mut self, process: &Process, message: Counter, thread: u32, receiver: u64) {
        self.batch.extend(process.messages.get(&message).map(|message| Sent {
            pid: process.pid,
            thread,
            receiver: format!("{receiver:#x}"),
            class: message.class.clone(),
            method: method_name(message),
            forwarded: message.owner.is_none(),
            is_inherited: message.owner.as_ref().is_some_and(|owner| *owner != message.class),
        }));
    }

    fn tick(&mut self, _: &[Process], _: &Board) {
        if !self.batch.is_empty() {
            _ = self.printer.send(Piece::Sends(std::mem::take(&mut self.batch)));
        }
    }
}

/// Fails if the pieces stop before their end, so that an old file stays.
fn print(out: &mut dyn Write, pieces: Receiver<Piece>, is_json: bool) -> io::Result<()> {
    const OPENING: &str = "{\n  \"sends\": [";
    let mut is_first = true;
    loop {
        match pieces.recv().map_err(io::Error::other)? {
            Piece::Sends(sends) => {
                for sent in sends {
                    if is_json {
                        write!(out, "{}\n    ", if std::mem::take(&mut is_first) { OPENING } else { "," })?;
                        serde_json::to_writer(&mut *out, &sent)?;
                    } else {
                        write_line(out, &sent)?;
                    }
                }
                out.flush()?;
            }
            Piece::End(document) if is_json => {
                let fields = serde_json::to_string_pretty(&document)?;
                return writeln!(out, "{}\n  ],{}", if is_first { OPENING } else { "" }, &fields["{".len()..]);
            }
            Piece::End(_) => return Ok(()),
        }
    }
}

fn write_line(out: &mut dyn Write, sent: &Sent) -> io::Result<()> {
    write!(
        out,
        "{}  {}",
        cell(FAINT, format_args!("{:>7}  {:>14}", sent.thread, sent.receiver)),
        cell(PLAIN, &sent.method)
    )?;
    if sent.forwarded {
        write!(out, "  {}", cell(FAINT, "forwarded"))?;
    } else if sent.is_inherited {
        write!(out, "  {}", cell(FAINT, format_args!("for {}", sent.class)))?;
    }
    writeln!(out)
}
