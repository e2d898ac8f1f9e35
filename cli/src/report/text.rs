//! The report for a terminal. Shadowed methods and swizzles are always listed in full.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Change, Program, Report};
use crate::history::Kind;
use crate::terminal::{BOLD, Cell, FAINT, GOOD, NOTABLE, PLAIN};
use crate::terminal::{cell, count, heading, image_name, milliseconds, number, paragraph, table};

const NEEDS_EXIT: &str = "unknown, as the program did not reach exit()";

pub fn write(out: &mut dyn Write, report: &Report, all: bool) -> io::Result<()> {
    let (rows, names) = if all { (usize::MAX, usize::MAX) } else { (10, 24) };
    writeln!(out, "\n{} {}", cell(BOLD, report.command.join(" ")), report.status)?;
    for program in &report.programs {
        if report.programs.len() > 1 {
            writeln!(out, "\n{}", cell(BOLD, format_args!("== {} (pid {})", program.executable, program.pid)))?;
        }
        images(out, program)?;
        startup(out, program, rows)?;
        collisions(out, program)?;
        changes(out, "Swizzles", &program.swizzles)?;
        added_methods(out, program, rows)?;
        unused_classes(out, program, names)?;
        memory(out, program)?;
        associations(out, program, rows)?;
    }
    Ok(())
}

/// Prints up to `limit` rows under their titles. A title that starts with `>` is set flush right.
fn rows(out: &mut dyn Write, titles: &[&str], rows: impl Iterator<Item = Vec<Cell>>, limit: usize) -> io::Result<()> {
    let title = |title: &&str| title.strip_prefix('>').map_or_else(|| cell(FAINT, title), |title| number(FAINT, title));
    let mut rows: Vec<_> = [titles.iter().map(title).collect()].into_iter().chain(rows).collect();
    let left_out = (rows.len() - 1).saturating_sub(limit);
    rows.truncate(rows.len() - left_out);
    if rows.len() > 1 {
        table(out, &rows)?;
    }
    if left_out > 0 { writeln!(out, "  {}", more(left_out)) } else { Ok(()) }
}

fn more(left_out: usize) -> Cell {
    cell(FAINT, format_args!("and {left_out} more (see --all)"))
}

fn or_none(n: usize) -> String {
    if n == 0 { "none".to_owned() } else { n.to_string() }
}

fn images(out: &mut dyn Write, program: &Program) -> io::Result<()> {
    heading(out, "Images", or_none(program.images.len()))?;
    let images = program.images.iter().map(|image| {
        let time = number(PLAIN, milliseconds(image.startup_ns));
        vec![time, number(PLAIN, image.classes), number(PLAIN, image.categories), cell(PLAIN, image.path)]
    });
    rows(out, &[">start-up", ">classes", ">categories", "path"], images, usize::MAX)
}

fn startup(out: &mut dyn Write, program: &Program, limit: usize) -> io::Result<()> {
    let startup = &program.startup;
    let share =
        |ns, kind| format!("{} in {}", milliseconds(ns), startup.calls.iter().filter(|call| call.kind == kind).count());
    let (load, initialize) = (share(startup.load_ns, Kind::Load), share(startup.initialize_ns, Kind::Initialize));
    heading(out, "Start-up", format_args!("{load} +load, {initialize} +initialize"))?;
    let calls = startup.calls.iter().map(|call| {
        let cause = match (call.cause, call.caller) {
            (Some(cause), Some(caller)) => format!("{cause} from {}", caller.function),
            (Some(cause), None) => cause.to_owned(),
            (None, Some(caller)) => caller.function.clone(),
            (None, None) => format!("loading {}", image_name(call.image)),
        };
        let [own, total] = [call.self_ns, call.total_ns].map(|ns| number(PLAIN, milliseconds(ns)));
        vec![own, total, cell(PLAIN, call.name), cell(FAINT, cause)]
    });
    rows(out, &[">self", ">total", "call", "caused by"], calls, limit)?;
    for call in startup.calls.iter().filter(|call| !call.finished) {
        writeln!(out, "  {}", cell(NOTABLE, format_args!("{} never returned", call.name)))?;
    }
    Ok(())
}

fn collisions(out: &mut dyn Write, program: &Program) -> io::Result<()> {
    heading(out, "Methods shadowed by categories", or_none(program.collisions.len()))?;
    let mut lines = Vec::new();
    for collision in &program.collisions {
        let winner = (&*collision.method, cell(GOOD, "wins"), &collision.winner);
        let losers = collision.losers.iter().map(|loser| ("", cell(NOTABLE, "loses"), loser));
        for (method, verdict, from) in [winner].into_iter().chain(losers) {
            lines.push(vec![cell(PLAIN, method), verdict, cell(PLAIN, from.name), cell(FAINT, image_name(from.image))]);
        }
    }
    table(out, &lines)
}

fn changes(out: &mut dyn Write, title: &str, changes: &[Change]) -> io::Result<()> {
    heading(out, title, or_none(changes.len()))?;
    let lines = changes.iter().map(|change| {
        let item = &change.item;
        let verb = match item.kind {
            Kind::Exchange => "exchanged with",
            Kind::Replace => "replaced by",
            _ => "runs",
        };
        vec![cell(PLAIN, item.method), cell(PLAIN, format_args!("{verb} {}", item.with)), cell(FAINT, caller(change))]
    });
    rows(out, &["method", "change", "caller"], lines, usize::MAX)
}

/// Libraries add methods by the dozen, so a long list is summed up by caller.
fn added_methods(out: &mut dyn Write, program: &Program, limit: usize) -> io::Result<()> {
    const TITLE: &str = "Methods added at run time";
    if program.added_methods.len() <= limit {
        return changes(out, TITLE, &program.added_methods);
    }
    heading(out, TITLE, format_args!("{} (--all names them)", program.added_methods.len()))?;
    let mut callers = BTreeMap::<String, usize>::new();
    program.added_methods.iter().for_each(|added| *callers.entry(caller(added)).or_default() += 1);
    let lines = callers.into_iter().map(|(caller, count)| vec![number(PLAIN, count), cell(PLAIN, caller)]);
    rows(out, &[">count", "caller"], lines, limit)
}

fn caller(change: &Change) -> String {
    let caller = change.item.caller.map_or_else(|| "unknown".to_owned(), ToString::to_string);
    if change.count > 1 { format!("{caller}, {} times", change.count) } else { caller }
}

fn unused_classes(out: &mut dyn Write, program: &Program, limit: usize) -> io::Result<()> {
    heading(out, "Classes never used", or_none(program.unused_classes.len()))?;
    for classes in program.unused_classes.chunk_by(|a, b| a.image == b.image) {
        let image = image_name(Some(classes[0].image));
        writeln!(out, "  {}", cell(FAINT, format_args!("{} in {image}", count(classes.len(), "class"))))?;
        let rest = (classes.len() > limit).then(|| more(classes.len() - limit));
        paragraph(out, classes.iter().take(limit).map(|class| cell(PLAIN, class.name)).chain(rest))?;
    }
    Ok(())
}

fn memory(out: &mut dyn Write, program: &Program) -> io::Result<()> {
    let memory = &program.memory;
    heading(out, "Class memory", "classes and metaclasses")?;
    let parts = [
        ("ro", Some(&memory.ro), "written by the compiler"),
        ("rw", Some(&memory.rw), "allocated on realizing"),
        ("rwe", memory.rwe.as_ref(), "allocated when something is added"),
    ];
    let lines = parts.into_iter().map(|(name, part, meaning)| match part {
        Some(part) => {
            vec![cell(PLAIN, name), number(PLAIN, part.count), number(PLAIN, part.bytes), cell(FAINT, meaning)]
        }
        None => vec![cell(PLAIN, name), number(PLAIN, "?"), number(PLAIN, "?"), cell(FAINT, NEEDS_EXIT)],
    });
    rows(out, &["", ">count", ">bytes"], lines, usize::MAX)
}

fn associations(out: &mut dyn Write, program: &Program, limit: usize) -> io::Result<()> {
    const TITLE: &str = "Associations alive at exit";
    let Some(groups) = &program.associations else { return heading(out, TITLE, NEEDS_EXIT) };
    heading(out, TITLE, or_none(groups.iter().map(|group| group.count).sum()))?;
    let lines = groups.iter().map(|group| {
        let texts = [&group.item.owner, &group.item.key, &group.item.value, group.item.policy];
        [number(PLAIN, group.count)].into_iter().chain(texts.map(|text| cell(PLAIN, text))).collect()
    });
    rows(out, &[">count", "owner", "key", "value", "policy"], lines, limit)
}
