//! The findings of `robjc leaks` as text.

use std::io::{self, Write};

use super::{Cycle, Found, Group, live};
use crate::inspect::frames::{self, Stack};
use crate::inspect::{MOST_ROWS, shorten};
use crate::terminal::{self, BOLD, FAINT, NOTABLE, PLAIN, cell};

const MOST_FRAMES: usize = 8;

fn count(number: u64, noun: &str) -> String {
    terminal::count(number as usize, noun)
}

pub fn write(out: &mut dyn Write, found: &Found, is_all: bool) -> io::Result<()> {
    if let Some(cause) = &found.unchecked {
        terminal::heading(out, "Leaks", format_args!("unknown, as {cause}"))?;
    }
    if let Some((cycles, groups)) = found.cycles.as_ref().zip(found.leaks.as_ref()) {
        write_cycles(out, cycles, is_all)?;
        write_groups(out, groups, is_all)?;
    }
    let Some(classes) = &found.live else { return Ok(()) };
    let earlier = found.samples.iter().flatten().last().map(|sample| &sample.live[..]);
    live::write(out, "Alive at the end", classes, earlier)
}

fn write_cycles(out: &mut dyn Write, cycles: &[Cycle], is_all: bool) -> io::Result<()> {
    let total: u64 = cycles.iter().map(|cycle| cycle.count).sum();
    terminal::heading(out, "Retain cycles", if total == 0 { "none".into() } else { total.to_string() })?;
    let (shown, rest) = shorten(cycles, MOST_ROWS, is_all);
    for cycle in shown {
        let note = if cycle.inferred { "  (ownership inferred)" } else { "" };
        writeln!(out, "  {} x {}{}", cycle.count, cell(NOTABLE, &cycle.path), cell(FAINT, note))?;
    }
    write!(out, "{rest}")
}

fn write_groups(out: &mut dyn Write, groups: &[Group], is_all: bool) -> io::Result<()> {
    let sum = |field: fn(&Group) -> u64| groups.iter().map(field).sum();
    let size = size(sum(|group| group.bytes), sum(|group| group.buffer_bytes));
    let summary = format!("{}, {size}", count(sum(|group| group.count), "object"));
    terminal::heading(out, "Leaks", if groups.is_empty() { "none" } else { &summary })?;
    let (shown, rest) = shorten(groups, MOST_ROWS, is_all);
    for group in shown {
        let part = |number: u64, text: &str| match number {
            0 => String::new(),
            _ if number == group.count => format!(", {text}"),
            _ => format!(", {number} {text}"),
        };
        let notes = part(group.in_cycles, "in a cycle") + &part(group.held, "held by another leak");
        let size = self::size(group.bytes, group.buffer_bytes);
        writeln!(out, "  {} x {}, {}", group.count, cell(BOLD, &group.class), cell(PLAIN, size + &notes))?;
        write_stack(out, &group.stack, is_all)?;
    }
    write!(out, "{rest}")
}

fn size(bytes: u64, buffer_bytes: u64) -> String {
    count(bytes, "byte") + &if buffer_bytes > 0 { format!(" and {buffer_bytes} in buffers") } else { String::new() }
}

fn write_stack(out: &mut dyn Write, stack: &Stack, is_all: bool) -> io::Result<()> {
    let (shown, rest) = shorten(stack, MOST_FRAMES, is_all);
    frames::write(out, shown)?;
    if rest.is_empty() { Ok(()) } else { write!(out, "  {rest}") }
}
