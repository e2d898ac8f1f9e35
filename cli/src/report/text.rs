//! The report for a terminal. Unless all is asked for, it lists what is the user's own and counts what is the system's.
//! The user's shadowed methods and swizzles are always listed in full.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::usage::RealizedClass;
use super::{Change, Program, Report, own};
use crate::history::Kind;
use crate::terminal::{BOLD, Cell, FAINT, GOOD, NOTABLE, PLAIN};
use crate::terminal::{cell, count, heading, image_name, milliseconds, number, paragraph, table};

const NEEDS_EXIT: &str = "unknown, as the program did not reach exit()";

/// One program, and how much of it to show.
struct View<'a> {
    program: &'a Program<'a>,
    all: bool,
}

impl View<'_> {
    fn shows(&self, image: Option<&str>) -> bool {
        self.all || own::is_own_image(self.program, image)
    }

    fn limit(&self, rows: usize) -> usize {
        if self.all { usize::MAX } else { rows }
    }

    /// Prints a heading that counts the items, and returns those to list.
    fn section<'b, T>(
        &self,
        out: &mut dyn Write,
        title: &str,
        items: impl IntoIterator<Item = &'b T>,
        is_shown: impl Fn(&T) -> bool,
    ) -> io::Result<Vec<&'b T>> {
        let (shown, folded): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| is_shown(item));
        let rest = format!(", and {} of the system's", folded.len());
        heading(out, title, or_none(shown.len()) + if folded.is_empty() { "" } else { &rest })?;
        Ok(shown)
    }
}

const ROWS: usize = 10;

pub fn write(out: &mut dyn Write, report: &Report, all: bool) -> io::Result<()> {
    writeln!(out, "\n{} {}", cell(BOLD, report.command.join(" ")), report.status)?;
    let (mut programs, mut helpers) = own::split(&report.programs);
    if all {
        programs.append(&mut helpers);
    }
    for &program in &programs {
        if report.programs.len() > 1 {
            writeln!(out, "\n{}", cell(BOLD, format_args!("== {} (pid {})", program.executable, program.pid)))?;
        }
        let view = &View { program, all };
        images(out, view)?;
        startup(out, view)?;
        collisions(out, view)?;
        let swizzles = changes_heading(out, view, "Swizzles", &program.swizzles)?;
        changes(out, &swizzles)?;
        added_methods(out, view)?;
        unused_classes(out, view)?;
        memory(out, program)?;
        extended_classes(out, view)?;
        if all {
            realizations(out, program)?;
        }
        associations(out, program, view.limit(ROWS))?;
    }
    other_programs(out, &helpers)?;
    if all {
        Ok(())
    } else {
        writeln!(out, "\n{}", cell(FAINT, "--all lists the system's part, and who realized each class."))
    }
}

fn other_programs(out: &mut dyn Write, helpers: &[&Program]) -> io::Result<()> {
    if helpers.is_empty() {
        return Ok(());
    }
    heading(out, "Other programs", helpers.len())?;
    let lines = helpers.iter().map(|program| {
        let counts = [program.pid as usize, program.collisions.len(), program.swizzles.len()];
        counts.into_iter().map(|n| number(PLAIN, n)).chain([cell(PLAIN, program.executable)]).collect()
    });
    rows(out, &[">pid", ">shadowed", ">swizzles", "path"], lines, ROWS)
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

fn images(out: &mut dyn Write, view: &View) -> io::Result<()> {
    let images = view.section(out, "Images", &view.program.images, |image| view.shows(Some(image.path)))?;
    let images = images.into_iter().map(|image| {
        let time = number(PLAIN, milliseconds(image.startup_ns));
        vec![time, number(PLAIN, image.classes), number(PLAIN, image.categories), cell(PLAIN, image.path)]
    });
    rows(out, &[">start-up", ">classes", ">categories", "path"], images, usize::MAX)
}

fn startup(out: &mut dyn Write, view: &View) -> io::Result<()> {
    const SLOWEST_OF_THE_SYSTEM: usize = 3;
    let startup = &view.program.startup;
    let share =
        |ns, kind| format!("{} in {}", milliseconds(ns), startup.calls.iter().filter(|call| call.kind == kind).count());
    let (load, initialize) = (share(startup.load_ns, Kind::Load), share(startup.initialize_ns, Kind::Initialize));
    heading(out, "Start-up", format_args!("{load} +load, {initialize} +initialize"))?;
    let (mut calls, system): (Vec<_>, Vec<_>) = startup.calls.iter().partition(|call| view.shows(call.image));
    calls.truncate(view.limit(ROWS));
    let limit = calls.len() + SLOWEST_OF_THE_SYSTEM.min(system.len());
    let calls = calls.into_iter().chain(system).take(limit).map(|call| {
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
    if startup.calls.len() > limit {
        writeln!(out, "  {}", more(startup.calls.len() - limit))?;
    }
    for call in startup.calls.iter().filter(|call| !call.finished) {
        writeln!(out, "  {}", cell(NOTABLE, format_args!("{} never returned", call.name)))?;
    }
    Ok(())
}

fn collisions(out: &mut dyn Write, view: &View) -> io::Result<()> {
    let collisions = view.section(out, "Methods shadowed by categories", &view.program.collisions, |collision| {
        collision.losers.iter().chain([&collision.winner]).any(|definition| view.shows(definition.image))
    })?;
    let mut lines = Vec::new();
    for collision in collisions {
        let winner = (&*collision.method, cell(GOOD, "wins"), &collision.winner);
        let losers = collision.losers.iter().map(|loser| ("", cell(NOTABLE, "loses"), loser));
        for (method, verdict, from) in [winner].into_iter().chain(losers) {
            lines.push(vec![cell(PLAIN, method), verdict, cell(PLAIN, from.name), cell(FAINT, image_name(from.image))]);
        }
    }
    table(out, &lines)
}

/// A change is the user's if the user's code made it, or was changed.
fn changes_heading<'a, 'b>(
    out: &mut dyn Write,
    view: &View,
    title: &str,
    changes: &'a [Change<'b>],
) -> io::Result<Vec<&'a Change<'b>>> {
    view.section(out, title, changes, |Change { item, .. }| {
        view.shows(item.caller.and_then(|caller| caller.image.as_deref()))
            || item.image.is_some() && view.shows(item.image)
    })
}

fn changes(out: &mut dyn Write, changes: &[&Change]) -> io::Result<()> {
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
fn added_methods(out: &mut dyn Write, view: &View) -> io::Result<()> {
    let (added, limit) =
        (changes_heading(out, view, "Methods added at run time", &view.program.added_methods)?, view.limit(ROWS));
    if added.len() <= limit {
        return changes(out, &added);
    }
    let mut callers = BTreeMap::<String, usize>::new();
    added.iter().for_each(|added| *callers.entry(caller(added)).or_default() += 1);
    let lines = callers.into_iter().map(|(caller, count)| vec![number(PLAIN, count), cell(PLAIN, caller)]);
    rows(out, &[">count", "caller"], lines, limit)
}

fn caller(change: &Change) -> String {
    let caller = change.item.caller.map_or_else(|| "unknown".to_owned(), ToString::to_string);
    if change.count > 1 { format!("{caller}, {} times", change.count) } else { caller }
}

fn unused_classes(out: &mut dyn Write, view: &View) -> io::Result<()> {
    let (all, limit) = (&view.program.unused_classes, view.limit(24));
    let unused = view.section(out, "Classes never used", all, |class| view.shows(Some(class.image)))?;
    for classes in unused.chunk_by(|a, b| a.image == b.image) {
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

fn extended_classes(out: &mut dyn Write, view: &View) -> io::Result<()> {
    let extended = view.program.realized_classes.iter().filter(|class| class.rwe.is_some());
    let is_shown = |class: &RealizedClass| {
        view.shows(class.image) || class.rwe.iter().flat_map(|rwe| &rwe.categories).any(|it| view.shows(it.image))
    };
    let classes = view.section(out, "Classes with an rwe", extended, is_shown)?;
    let lines = classes.into_iter().filter_map(|class| {
        let rwe = class.rwe.as_ref()?;
        let bytes = rwe.bytes.map_or("?".to_owned(), |bytes| bytes.to_string());
        Some(vec![number(PLAIN, bytes), cell(PLAIN, class.name), cell(FAINT, &rwe.reason)])
    });
    rows(out, &[">bytes", "class", "why"], lines, view.limit(ROWS))
}

fn realizations(out: &mut dyn Write, program: &Program) -> io::Result<()> {
    heading(out, "Classes realized", or_none(program.realized_classes.len()))?;
    let lines = program.realized_classes.iter().map(|class| {
        let caller = class.caller.map_or("the runtime, while loading".to_owned(), ToString::to_string);
        vec![cell(PLAIN, class.name), cell(PLAIN, caller), cell(FAINT, class.cause.unwrap_or_default())]
    });
    rows(out, &["class", "caller", "through"], lines, usize::MAX)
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
