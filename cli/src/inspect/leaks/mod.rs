//! `robjc leaks`.

mod live;
mod text;

use std::cmp::Reverse;

use anyhow::Result;
use robjc_protocol::{Holder, Link, Task};
use serde::Serialize;

use super::arguments::{self, Finding};
use super::frames::{Namer, Stack};
use super::{Document, session};
use crate::launch::Status;
use crate::terminal::{complain, count};

#[derive(Default, Serialize)]
struct Found {
    /// Why the process was not checked. The next two are then absent.
    unchecked: Option<String>,
    cycles: Option<Vec<Cycle>>,
    leaks: Option<Vec<Group>>,
    /// These two come with `--live`.
    live: Option<Vec<live::Class>>,
    samples: Option<Vec<live::Sample>>,
}

#[derive(Serialize)]
struct Group {
    class: String,
    count: u64,
    bytes: u64,
    buffer_bytes: u64,
    in_cycles: u64,
    held: u64,
    stack: Stack,
}

#[derive(Serialize)]
struct Cycle {
    path: String,
    count: u64,
    /// Some step is.
    inferred: bool,
    steps: Vec<Step>,
    /// Where the first step's object was allocated.
    stack: Stack,
}

#[derive(Serialize)]
struct Step {
    holder: String,
    through: Option<String>,
    inferred: bool,
    times: u64,
}

pub fn run(options: &arguments::Leaks) -> Result<Status> {
    let (outputs, program) = (&options.outputs, &options.program);
    let (output, page) = outputs.open()?;
    let mut sampler = live::Sampler::new(options.live);
    let ended = match session::run(program, &Task::Leaks, outputs, options.deny.is_some(), &mut sampler)? {
        Ok(ended) => ended,
        Err(status) => return Ok(status.or(crate::TOOL_FAILED)),
    };
    let (mut namer, mut samples) = (Namer::default(), sampler.samples.into_iter());
    let mut document = Document::new(program, &ended, |process| {
        let found = match &process.leaks {
            Some(Ok(leaks)) => name(leaks, &mut namer),
            Some(Err(cause)) => Found { unchecked: Some(cause.clone()), ..Found::default() },
            None => Found { unchecked: Some("it did not reach exit()".into()), ..Found::default() },
        };
        let live = options.live.then(|| live::classes(process, ended.board));
        Found { live, samples: options.live.then(|| samples.next().unwrap_or_default()), ..found }
    });
    // A runtime that is built in and knows no probe looks like a program without objects.
    document.complete &=
        !document.programs.is_empty() && document.programs.iter().all(|program| program.found.unchecked.is_none());

    document.write_page(page, program, &ended)?;
    output.write(|out| match outputs.json {
        true => document.write_json(out),
        false if document.programs.is_empty() => {
            document.write_text(out, |_, _| Ok(()))?;
            writeln!(out, "\nNo object was seen.")
        }
        false => document.write_text(out, |out, found| text::write(out, found, options.all)),
    })?;
    Ok(options.deny.map_or(document.status, |finding| verdict(&document, finding, &options.allow)))
}

fn name(leaks: &robjc_protocol::Leaks, namer: &mut Namer) -> Found {
    let stack =
        |group: &robjc_protocol::Group, namer: &mut Namer| namer.stack(group.stack.iter().map(|&at| &leaks.frames[at]));
    let mut cycles = Vec::new();
    for cycle in &leaks.cycles {
        let steps: Vec<_> = cycle.steps.iter().map(|it| step(it, &leaks.frames, namer)).collect();
        let (inferred, stack) = (steps.iter().any(|step| step.inferred), stack(&leaks.groups[cycle.group], namer));
        cycles.push(Cycle { path: path(&steps), count: cycle.count, inferred, steps, stack });
    }
    cycles.sort_by(|first, second| (second.count, &first.path).cmp(&(first.count, &second.path)));

    let group = |group: &robjc_protocol::Group| {
        let &robjc_protocol::Group { count, bytes, buffer_bytes, in_cycles, held, .. } = group;
        Group { class: group.class.clone(), count, bytes, buffer_bytes, in_cycles, held, stack: stack(group, namer) }
    };
    let mut groups: Vec<_> = leaks.groups.iter().map(group).collect();
    // What is only held by another leak goes away with it.
    groups.sort_by_key(|group| {
        (group.held == group.count, Reverse(group.bytes + group.buffer_bytes), group.class.clone())
    });
    Found { cycles: Some(cycles), leaks: Some(groups), ..Found::default() }
}

fn step(step: &robjc_protocol::Step, frames: &[robjc_protocol::Frame], namer: &mut Namer) -> Step {
    let holder = match &step.holder {
        Holder::Instance(class) => class.clone(),
        &Holder::Block(frame) => namer.frame(&frames[frame]).as_block(),
        Holder::Variable => "__block variable".into(),
    };
    let through = match &step.link {
        Link::Ivar(name) => Some(name.clone()),
        Link::Association(Ok(selector)) => Some(format!("association({selector})")),
        &Link::Association(Err(key)) => {
            let key = namer.frame(&frames[key]);
            Some(format!("association({})", key.function.clone().unwrap_or_else(|| key.place())))
        }
        Link::Content => None,
    };
    Step { holder, through, inferred: step.is_inferred, times: step.times }
}

/// `Parent._child -> Child._parent -> Parent`. A very long one loses its middle.
fn path(steps: &[Step]) -> String {
    const MOST_STEPS: usize = 24;
    let part = |step: &Step| {
        let through = step.through.as_ref().map(|name| format!(".{name}")).unwrap_or_default();
        let times = if step.times > 1 { format!(" ({} times)", step.times) } else { String::new() };
        format!("{}{through}{times} -> ", step.holder)
    };
    let (shown, rest) = steps.split_at(steps.len().min(MOST_STEPS));
    let rest = if rest.is_empty() { String::new() } else { format!("({} more) -> ", rest.len()) };
    shown.iter().map(part).chain([rest]).chain(steps.first().map(|first| first.holder.clone())).collect()
}

fn verdict(document: &Document<Found>, finding: Finding, allowed: &[String]) -> Status {
    let is_allowed = |class: &String, stack: &Stack| {
        stack.iter().filter_map(|frame| frame.function.as_ref()).chain([class]).any(|name| allowed.contains(name))
    };
    let found = || document.programs.iter().map(|program| &program.found);
    let (denied, noun): (u64, _) = match finding {
        Finding::Leaks => {
            let groups = found().flat_map(|found| found.leaks.iter().flatten());
            let denied = groups.filter(|group| !is_allowed(&group.class, &group.stack));
            // An allowed leak excuses what it holds.
            let counted = |group: &Group| if allowed.is_empty() { group.count } else { group.count - group.held };
            (denied.map(counted).sum(), "leaked object")
        }
        Finding::Cycles => {
            let cycles = found().flat_map(|found| found.cycles.iter().flatten());
            let denied = cycles.filter(|cycle| !cycle.steps.iter().any(|step| is_allowed(&step.holder, &cycle.stack)));
            (denied.map(|cycle| cycle.count).sum(), "retain cycle")
        }
    };
    if denied > 0 {
        complain(format_args!("denied: {}", count(denied as usize, noun)));
        document.status.or(1)
    } else if !document.complete {
        complain("--deny cannot pass on an incomplete record");
        document.status.or(crate::TOOL_FAILED)
    } else {
        document.status
    }
}
