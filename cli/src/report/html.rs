//! The report as one self-contained page. The program's names reach it only as JSON data, which the script puts
//! into text nodes.

use std::io::{self, Write};

use serde::Serialize;

use super::Report;
use crate::history::{History, Step};

/// Beyond this many steps, a program's timeline keeps only its calls, so that the page still opens.
const MOST_STEPS: usize = 50_000;

#[derive(Serialize)]
struct Data<'a> {
    report: &'a Report<'a>,
    outcome: String,
    /// What `leaks`, `messages` or `run --zombies` found in each process.
    findings: Option<&'a serde_json::Value>,
    timelines: Vec<Timeline<'a>>,
}

#[derive(Serialize)]
struct Timeline<'a> {
    steps: Vec<Drawn<'a>>,
    left_out: usize,
}

/// A step, and where it goes on a timeline that leaves out the cost of recording.
#[derive(Serialize)]
struct Drawn<'a> {
    #[serde(flatten)]
    step: &'a Step,
    from: u64,
    to: u64,
}

pub fn write(
    out: &mut dyn Write,
    report: &Report,
    histories: &[History],
    findings: Option<&serde_json::Value>,
) -> io::Result<()> {
    let data = Data {
        report,
        findings,
        outcome: report.status.to_string(),
        timelines: histories.iter().map(timeline).collect(),
    };
    // Inside a script element only `<` can start markup, and in JSON it occurs only within strings.
    let data = serde_json::to_string(&data)?.replace('<', "\\u003c");
    write!(
        out,
        include_str!("page/page.html"),
        style = include_str!("page/page.css"),
        data = data,
        timeline = include_str!("page/timeline.js"),
        script = concat!(include_str!("page/findings.js"), include_str!("page/page.js")),
    )
}

fn timeline(history: &History) -> Timeline<'_> {
    let kept = history.steps.iter().enumerate().filter(|(index, step)| *index < MOST_STEPS || step.span.is_some());
    let steps: Vec<_> = kept
        .map(|(_, step)| {
            let end = step.start_ns + step.span.as_ref().map_or(0, |span| span.duration_ns);
            Drawn { step, from: history.pauses.leave_out(step.start_ns), to: history.pauses.leave_out(end) }
        })
        .collect();
    Timeline { left_out: history.steps.len() - steps.len(), steps }
}
