//! `robjc run --zombies`.

use std::io::{self, Write};

use anyhow::Result;
use robjc_protocol::Task;
use serde::Serialize;

use super::frames::{self, Namer, Stack};
use super::{Document, arguments, session};
use crate::launch::Status;
use crate::terminal::{self, NOTABLE, cell};

#[derive(Serialize)]
struct Found {
    zombies: Vec<Zombie>,
}

#[derive(Serialize)]
struct Zombie {
    summary: String,
    class: String,
    /// None if it was called as a block, or freed again.
    selector: Option<String>,
    address: String,
    thread: u32,
    sent: Stack,
    released: Stack,
    allocated: Stack,
}

pub fn run(options: &arguments::Run) -> Result<Status> {
    let (outputs, program) = (&options.outputs, &options.program);
    let (output, page) = outputs.open()?;
    let is_file_wanted = outputs.json || outputs.output.is_some();
    let ended = match session::run(program, &Task::Zombies, outputs, false, &mut ())? {
        Ok(ended) => ended,
        Err(status) => {
            return Ok(if is_file_wanted || page.is_some() { status.or(crate::TOOL_FAILED) } else { status });
        }
    };
    let mut namer = Namer::default();
    let mut name = |zombie: &robjc_protocol::Zombie| Zombie {
        summary: zombie.summary.clone(),
        class: zombie.class.clone(),
        selector: zombie.selector.clone(),
        address: format!("{:#x}", zombie.address),
        thread: zombie.thread,
        sent: namer.stack(&zombie.used),
        released: namer.stack(&zombie.freed),
        allocated: namer.stack(&zombie.allocated),
    };
    let document = Document::new(program, &ended, |it| Found { zombies: it.zombies.iter().map(&mut name).collect() });
    document.write_page(page, program, &ended)?;

    let has_found = !document.programs.is_empty();
    if outputs.json {
        output.write(|out| document.write_json(out))?;
    } else if is_file_wanted {
        output.write(|out| document.write_text(out, write))?;
    } else if has_found {
        // Standard output is the program's own under `run`.
        terminal::set_colour(false);
        _ = document.write_text(&mut io::stderr().lock(), write);
    }
    Ok(if has_found { document.status.or(1) } else { document.status })
}

fn write(out: &mut dyn Write, found: &Found) -> io::Result<()> {
    for zombie in &found.zombies {
        writeln!(out, "\n{}", cell(NOTABLE, &zombie.summary))?;
        let used = format!("{} on thread {}", if zombie.selector.is_some() { "Sent" } else { "Used" }, zombie.thread);
        for (title, stack) in
            [(&*used, &zombie.sent), ("Last released", &zombie.released), ("Allocated", &zombie.allocated)]
        {
            writeln!(out, "  {title} at")?;
            frames::write(out, stack)?;
        }
    }
    Ok(())
}
