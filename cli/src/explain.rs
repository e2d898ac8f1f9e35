//! `robjc explain`: one class as the runtime last had it, and the path that a message takes through it.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::{Result, bail};

use crate::history::{Class, ClassId, Classes, History, Kind, MethodId, Source, Step};
use crate::log::Side;
use crate::terminal::{BOLD, FAINT, GOOD, NOTABLE, PLAIN};
use crate::terminal::{cell, count, heading, image_name, milliseconds, paragraph, table};

type Found<'a> = (&'a History, ClassId);

/// The classes that the names stand for, and the last name as a selector unless it is meant as a class.
pub fn resolve<'a>(histories: &'a [History], names: &'a [String]) -> Result<(Vec<Found<'a>>, Option<&'a str>)> {
    let mut names: Vec<&str> = names.iter().map(String::as_str).filter(|name| !name.is_empty()).collect();
    let is_defined =
        |name: &str| histories.iter().flat_map(|it| &it.classes.methods).any(|method| method.selector == name);
    let is_selector = |name: &str| {
        let looks_like_class = name.starts_with(char::is_uppercase) && !name.contains(':');
        find(histories, name).is_err() && (!looks_like_class || is_defined(name))
    };
    let has_several = names.len() > 1;
    let selector = names.pop_if(|last| has_several && is_selector(last));
    Ok((names.into_iter().map(|name| find(histories, name)).collect::<Result<_>>()?, selector))
}

/// The class, in the first program that has it.
fn find<'a>(histories: &'a [History], name: &str) -> Result<Found<'a>> {
    if let Some(found) = histories.iter().find_map(|history| Some((history, history.classes.named(name)?))) {
        return Ok(found);
    }
    let names = histories.iter().flat_map(|history| &history.classes.all).map(|class| &class.name);
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    match names.map(|other| (distance(other), other)).min().filter(|(distance, _)| *distance <= 2) {
        Some((_, other)) => bail!("the program loaded no class named {name}; did you mean {other}?"),
        None => bail!("the program loaded no class named {name}"),
    }
}

pub fn write(out: &mut dyn Write, history: &History, id: ClassId, selector: Option<&str>) -> io::Result<()> {
    let classes = &history.classes;
    let names: Vec<_> = classes.ancestry(id).map(|class| &*classes.all[class].name).collect();
    writeln!(out, "\n{}", cell(BOLD, names.join(" : ")))?;
    let class = &classes.all[id];
    ro(out, class)?;
    rw(out, history, class)?;
    rwe(out, history, class)?;
    Side::BOTH.into_iter().try_for_each(|side| lists(out, classes, class, side))?;

    let Some(selector) = selector else { return Ok(()) };
    if let Some((side, selector)) =
        Side::BOTH.iter().find_map(|side| Some((*side, selector.strip_prefix(side.sign())?)))
    {
        return answer(out, history, id, side, selector);
    }
    // Without a sign, the sides that have such a method are meant.
    let defines =
        |side: &Side| classes.ancestry(id).any(|class| classes.definitions(class, *side, selector).count() > 0);
    let sides: Vec<_> = Side::BOTH.into_iter().filter(defines).collect();
    (if sides.is_empty() { &Side::BOTH[..] } else { &sides })
        .iter()
        .try_for_each(|&side| answer(out, history, id, side, selector))
}

fn ro(out: &mut dyn Write, class: &Class) -> io::Result<()> {
    let origin = class.image.as_ref().map_or("made at run time".to_owned(), |image| format!("compiled into {image}"));
    heading(out, "ro", format_args!("{} bytes, {origin}", class.ro_bytes))?;
    let Some(shape) = &class.shape else { return Ok(()) };
    writeln!(out, "  an instance takes {} bytes", shape.instance_size)?;
    let ivars = shape.ivars.iter().map(|(name, encoding)| format!("{name} ({encoding})")).collect();
    let parts = [
        ("ivars", &ivars),
        ("properties, including those in the rwe", &shape.properties),
        ("protocols, including those in the rwe", &shape.protocols),
    ];
    for (title, names) in parts.into_iter().filter(|(_, names)| !names.is_empty()) {
        writeln!(out, "  {title}:")?;
        paragraph(out, names.iter().map(|name| cell(PLAIN, name)))?;
    }
    Ok(())
}

fn rw(out: &mut dyn Write, history: &History, class: &Class) -> io::Result<()> {
    let Some(realized) = class.realized else { return heading(out, "rw", "none, as the class was never realized") };
    heading(out, "rw", format_args!("{} bytes", class.rw_bytes))?;
    let mut steps: Vec<_> = class.loads.iter().copied().chain([realized]).chain(class.initialized).collect();
    steps.sort_unstable();
    steps.into_iter().try_for_each(|step| writeln!(out, "  {}", cell(PLAIN, story(&history.steps[step]))))?;
    if class.initialized.is_none() {
        writeln!(out, "  never initialized, as it got no message")?;
    }
    if class.is_disposed { writeln!(out, "  disposed of before the program ended") } else { Ok(()) }
}

fn rwe(out: &mut dyn Write, history: &History, class: &Class) -> io::Result<()> {
    let summary = match &class.shape {
        _ if class.realized.is_none() => "none".to_owned(),
        _ if !class.has_rwe => "none, as nothing was added to the class".to_owned(),
        None => "size unknown, as it is measured at exit()".to_owned(),
        Some(shape) => format!("{} bytes", shape.rwe_bytes),
    };
    heading(out, "rwe", summary)?;
    let categories = class.categories.iter().rev().map(|&category| {
        let category = &history.classes.categories[category];
        let state = if category.is_attached { "attached" } else { "waiting for the class to be realized" };
        vec![cell(PLAIN, &category.name), cell(PLAIN, state), cell(FAINT, image_name(category.image.as_deref()))]
    });
    table(out, &categories.collect::<Vec<_>>())?;
    class.additions().iter().try_for_each(|addition| writeln!(out, "  {}", cell(PLAIN, addition)))
}

fn lists(out: &mut dyn Write, classes: &Classes, class: &Class, side: Side) -> io::Result<()> {
    let title = if side == Side::Instance { "Instance methods" } else { "Class methods" };
    let summary = match class.lists(side).count() {
        0 => "none of its own".to_owned(),
        lists => format!("{}, in lookup order", count(lists, "list")),
    };
    heading(out, title, summary)?;
    let mut seen = HashSet::new();
    for (position, list) in (1..).zip(class.lists(side)) {
        let (name, image) = match list.source {
            Source::Class => (&*class.name, &class.image),
            Source::Category(category) => (&*classes.categories[category].name, &classes.categories[category].image),
            Source::Added => ("added at run time", &classes.methods[list.methods[0]].original.image),
        };
        writeln!(out, "  {position}. {}  {}", cell(PLAIN, name), cell(FAINT, image_name(image.as_deref())))?;
        let mut methods: Vec<_> = list.methods.iter().map(|&method| &classes.methods[method]).collect();
        methods.sort_by_key(|method| &method.selector);
        let words = methods.into_iter().map(|method| {
            let is_load = side == Side::Class && method.selector == "load";
            let (style, note) = match method.source {
                _ if !seen.insert(&method.selector) && !is_load => (NOTABLE, " (shadowed)"),
                Source::Class | Source::Category(_) if method.replacement.is_some() => (NOTABLE, " (swizzled)"),
                _ => (PLAIN, ""),
            };
            cell(style, format_args!("{}{}{note}", side.sign(), method.selector))
        });
        paragraph(out, words)?;
    }
    Ok(())
}

fn answer(out: &mut dyn Write, history: &History, id: ClassId, side: Side, selector: &str) -> io::Result<()> {
    let classes = &history.classes;
    let message = side.method_name(&classes.all[id].name, selector);
    let mut candidates = (classes.search_path(id, side).into_iter())
        .flat_map(|place| classes.definitions(place.0, place.1, selector).map(move |method| (place, method)));
    let Some((home, winner)) = candidates.next() else {
        heading(out, message, "no implementation")?;
        return writeln!(
            out,
            "  No list of the class or a superclass has it, so it goes to the resolver, then to forwarding."
        );
    };
    let method = &classes.methods[winner];
    heading(out, message, format_args!("answered by {}", method.replacement.as_ref().unwrap_or(&method.name)))?;

    let row = |verdict, method: MethodId| {
        let method = &classes.methods[method];
        vec![verdict, cell(PLAIN, &method.name), cell(FAINT, image_name(method.original.image.as_deref()))]
    };
    let mut rows = vec![row(cell(GOOD, "found"), winner)];
    let mut rivals = Vec::new();
    for (place, method) in candidates {
        rows.push(row(if place == home { cell(NOTABLE, "shadowed") } else { cell(FAINT, "overridden") }, method));
        rivals.extend((place == home).then_some(classes.methods[method].source));
    }
    table(out, &rows)?;

    let (name, owner) = (&classes.all[id].name, &classes.all[home.0].name);
    let mut reasons = vec![match home {
        (_, Side::Instance) if side == Side::Class => {
            format!("No class method has the name, and a class is an instance of its root class, {owner}.")
        }
        (class, _) if class != id => format!("{name} has none of its own; {owner} is the nearest superclass with one."),
        _ => format!("{name} has it, and a class is searched before its superclasses."),
    }];
    if side == Side::Class && selector == "load" {
        reasons.push("That holds for a message only: at start-up every +load is called directly.".to_owned());
    } else if rivals.iter().any(|source| matches!(source, Source::Category(_))) {
        reasons
            .push("Of several categories, the one linked or loaded last goes in front of all other lists.".to_owned());
    } else if !rivals.is_empty() {
        reasons.push("A category's list goes in front of the class's own.".to_owned());
    }
    const RECENT: usize = 5;
    let earlier = method.changes.len().saturating_sub(RECENT);
    reasons.extend((earlier > 0).then(|| format!("After {}:", count(earlier, "earlier change"))));
    reasons.extend(method.changes[earlier..].iter().map(|&step| story(&history.steps[step])));
    reasons.iter().try_for_each(|reason| writeln!(out, "  {}", cell(PLAIN, reason)))
}

/// A step in one line.
fn story(step: &Step) -> String {
    let details = &step.details;
    let (name, code) = (&step.name, details.implementation.as_deref().unwrap_or_default());
    let what = match (step.kind, &step.span) {
        (Kind::Initialize, _) if code.is_empty() => "initialized, with no +initialize to run".to_owned(),
        (_, Some(span)) => {
            let name = if code.is_empty() { name } else { code };
            if span.finished {
                format!("{name} ran for {}", milliseconds(span.total_ns))
            } else {
                format!("{name} never returned")
            }
        }
        (Kind::Add, _) => format!("{name} was added as {code}"),
        (Kind::Replace, _) => format!("{name} was replaced by {code}"),
        (Kind::Exchange, _) => format!("{name} was exchanged with {}", details.with.as_deref().unwrap_or_default()),
        _ => "realized".to_owned(),
    };
    let cause = details.cause.as_ref().map(|cause| format!(", because of {cause}")).unwrap_or_default();
    let origin = match (&details.caller, &details.during) {
        (Some(caller), _) => format!(", from {caller}"),
        (None, Some(call)) => format!(", during {call}"),
        (None, None) => String::new(),
    };
    format!("at {}: {what}{cause}{origin}", milliseconds(step.start_ns))
}
